#pragma once

#include "cli/command.hpp"
#include "nqueens/board.hpp"

namespace nqueens::cli {

/// Prints what counting a board would take.
ExitCode print_plan(const Arguments& arguments, const Board& board);

}  // namespace nqueens::cli
