#pragma once

#include "nqueens/solve.hpp"

namespace nqueens::detail {

/// The algorithm that solve() runs. Throws Error for options that cannot apply to such a board.
Algorithm solving_algorithm(bool board_is_empty, const SolveOptions& options);

/// Throws Error if an algorithm cannot hold a solution of this size, by its limit or for memory.
void check_solve_size(std::uint64_t size, Algorithm algorithm);

}  // namespace nqueens::detail
