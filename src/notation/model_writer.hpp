#pragma once

#include <string>

#include "nqueens/board.hpp"

// A board as a problem for other solvers, whose answers the readers take back.
namespace nqueens::detail::notation {

std::string write_param(const Board& board);
std::string write_minizinc(const Board& board);
/// It has a variable for each square and no others, so its models are the solutions one to one.
std::string write_dimacs(const Board& board);

}  // namespace nqueens::detail::notation
