#pragma once

#include <functional>
#include <vector>

#include "engines/deduce/layout.hpp"

namespace nqueens::detail::deduce {

/// A band is some rows next to each other, or some columns. This finds the bands whose stars are
/// worth counting against those of the regions that cross them.
class Bands {
 public:
  /// The layout must have regions.
  explicit Bands(const Layout& layout);

  /// Calls visit(about, within) for each Demand that may be tight, until that returns false. The
  /// visitor may go on with the sheet.
  void propose(const Sheet& sheet, const std::function<bool(LineGroup, LineGroup)>& visit);

 private:
  /// How many of its stars each region has room for in the lines from `first` up to `end`.
  PerLine& rooms(int family, int first, int end) {
    return rooms_[((family - 1) * side_ + first) * side_ + end];
  }
  void measure(int region, const Patch& free, int need);

  const Layout& layout_;
  int side_;  // of the table
  std::vector<PerLine> rooms_;
  // What each region's rooms were measured for. Few change from one call to the next.
  std::vector<Patch> measured_free_;
  PerLine measured_needs_{};
};

}  // namespace nqueens::detail::deduce
