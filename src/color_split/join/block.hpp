#pragma once

#include <array>
#include <vector>

#include "color_split/join/placements.hpp"
#include "color_split/scheme.hpp"

namespace nqueens::detail::color_split {

/// The part of a unit that is held in memory at once, less its even rows. Sets of columns are known
/// by their place in these lists, as cells.
struct Block {
  std::vector<LineSet> odd_rows;
  std::array<std::vector<LineSet>, 2> columns;  ///< by parity

  friend bool operator==(const Block&, const Block&) = default;
};

}  // namespace nqueens::detail::color_split
