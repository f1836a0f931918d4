#pragma once

#include "common/json.hpp"
#include "nqueens/variants/text.hpp"
#include "nqueens/verify.hpp"

namespace nqueens::cli {

/// Adds what it takes to draw a board with its fault: its line, how its verdict names squares, and,
/// unless it is too large to draw, its queens and the squares at fault, each from 1.
void add_drawing(JsonFields& fields, const variants::ReadProblem& read, const Verdict& verdict);

}  // namespace nqueens::cli
