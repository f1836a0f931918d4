#pragma once

#include <string>
#include <vector>

#include "nqueens/board.hpp"

namespace nqueens::variants {

/// A square board of size n, divided into n regions. A region need not be connected.
class Regions {
 public:
  static constexpr int max_size = 32;

  /// From the label of each square's region, row by row. Throws Error unless there are n rows of n
  /// labels, of which n differ, for an n from 1 to max_size. A label is 1 to 32 bytes of
  /// UTF-8, without spaces, control characters, commas, semicolons, quotes or square brackets.
  explicit Regions(const std::vector<std::vector<std::string>>& rows);

  /// From a number for each square's region, in reading order, of which `size` must differ. The
  /// labels are A, B and so on, in the order in which reading meets them.
  static Regions lettered(int size, const std::vector<int>& numbers);

  int size() const { return static_cast<int>(labels_.size()); }
  /// Regions count from 0, in the order in which reading meets them.
  int region_of(Square square) const { return regions_[square.row * size() + square.column]; }
  const std::string& label(int region) const { return labels_[region]; }

  /// Whether each region is in one piece, so that the borders alone give the puzzle.
  bool are_connected() const;

  friend bool operator==(const Regions&, const Regions&) = default;

 private:
  std::vector<int> regions_;
  std::vector<std::string> labels_;
};

}  // namespace nqueens::variants
