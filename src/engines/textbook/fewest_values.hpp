#pragma once

#include "engines/textbook/forward_checking.hpp"

namespace nqueens::detail::textbook {

/// Fewest values first, also called minimum remaining values: forward checking that fills the row
/// with the fewest squares left, since a dead end shows there soonest. Among equals, the top one.
inline int row_with_fewest_values(PlacementView columns, const Domains& left) {
  int best = -1;
  for (int row = 0; row < std::ssize(columns); ++row) {
    if (columns[row] != variants::no_queen) continue;
    if (best < 0 || std::popcount(left[row]) < std::popcount(left[best])) best = row;
  }
  return best;
}

}  // namespace nqueens::detail::textbook
