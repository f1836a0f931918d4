#pragma once

#include <cstdint>

#include "nqueens/algorithm.hpp"
#include "nqueens/board.hpp"
#include "nqueens/list.hpp"

namespace nqueens::detail {

/// Throws Error if count() cannot take an empty board of this size with this algorithm.
void check_exhaustive_size(std::uint64_t size, Algorithm algorithm);

/// Throws Error if count() cannot take this board with this algorithm.
void check_count_size(const Board& board, Algorithm algorithm);

/// Throws Error if list() cannot take a board of this size with these options.
void check_list_size(std::uint64_t size, const ListOptions& options,
                     std::uint64_t given_queens = 0);

/// Throws Error unless the algorithm is the color split or automatic, naming what needs it.
void check_color_split(Algorithm algorithm, std::string_view needed_by);

/// Throws Error unless the board is empty: only then do its symmetries map solutions to solutions.
void check_unique_applies(const Board& board);

}  // namespace nqueens::detail
