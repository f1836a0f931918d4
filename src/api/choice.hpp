#pragma once

#include "nqueens/list.hpp"
#include "support/monitor.hpp"

namespace nqueens::detail {

/// What Algorithm::automatic means for a count. It depends on the board alone, never on a timing.
Algorithm fastest_counter(const Board& board, Monitor& monitor);

/// The algorithm that list() runs on a board of this size.
Algorithm listing_algorithm(std::uint64_t size, const ListOptions& options);

}  // namespace nqueens::detail
