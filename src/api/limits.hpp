#pragma once

#include <cstdint>

#include "nqueens/algorithm.hpp"
#include "nqueens/board.hpp"
#include "nqueens/list.hpp"

namespace nqueens::detail {

/// Throws Error if count() or list() cannot take an empty board of this size with this algorithm.
void check_exhaustive_size(std::uint64_t size, Algorithm algorithm);

/// Throws Error if list() cannot take an empty board of this size with these options.
void check_list_size(std::uint64_t size, const ListOptions& options);

/// Throws Error unless the board is empty: only then do its symmetries map solutions to solutions.
void check_unique_applies(const Board& board);

}  // namespace nqueens::detail
