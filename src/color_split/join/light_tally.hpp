#pragma once

#include <utility>
#include <vector>

#include "color_split/join/lane_join.hpp"

namespace nqueens::detail::color_split {

/// For each split of a block, its weight x the placements of the color with fewer queens.
///
/// The values are laid out as [set of odd rows][cell of this color's tiles][cell of its probes].
/// The other color has the same cells the other way round: its probes pick the row.
class LightTally {
 public:
  LightTally(const Scheme& scheme, int width)
      : scheme_(scheme), width_(width), join_(scheme, width) {}

  /// The block must outlive the work on it.
  void start(const Block& block, Color color, Monitor& monitor);

  /// Fills the values for one set of even rows. Throws Error rather than let one overflow.
  void count(LineSet even_rows, Monitor& monitor);

  const std::uint32_t* values() const { return values_.data(); }
  std::uint32_t row_length() const { return row_length_; }
  /// Where the values of the block's set `rows` of odd rows begin.
  std::uint32_t first_value(std::size_t rows) const { return rows * rows_per_set_ * row_length_; }

  /// The sum of the values times the other color's counts.
  Wide product(std::span<const LaneJoin::Lane> lanes, const std::uint8_t* counts) const;

 private:
  void add(std::span<const LaneJoin::Lane> lanes, const std::uint8_t* counts, LineSet even_rows);

  const Scheme& scheme_;
  std::size_t width_;
  LaneJoin join_;
  const Block* block_ = nullptr;
  Parity row_parity_ = kEven;  ///< of the columns that a row of values stands for
  std::uint32_t rows_per_set_ = 0;
  std::uint32_t row_length_ = 0;
  std::uint32_t cells_per_row_ = 0;
  /// By set of odd rows: the cells of a row that are tied with it.
  std::vector<std::vector<std::pair<std::uint32_t, Standing>>> tied_cells_;
  std::vector<std::uint32_t> values_;
};

}  // namespace nqueens::detail::color_split
