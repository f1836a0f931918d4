#include "color_split/join/light_tally.hpp"

#include <algorithm>

#include "nqueens/error.hpp"

namespace nqueens::detail::color_split {

void LightTally::start(const Block& block, Color color, Monitor& monitor) {
  block_ = &block;
  join_.start(block, color, monitor);
  row_parity_ = column_parity(color, kOdd);
  const Parity cell_parity = column_parity(color, kEven);
  rows_per_set_ = block.columns[row_parity_].size();
  cells_per_row_ = block.columns[cell_parity].size();
  // An odd multiple of 8, so that going down a column does not keep to a few sets of the cache.
  row_length_ = ((cells_per_row_ + 7) / 8 | 1) * 8;
  values_.resize(first_value(block.odd_rows.size()));

  tied_cells_.assign(block.odd_rows.size(), {});
  for (std::size_t set = 0; set < block.odd_rows.size(); ++set) {
    for (std::uint32_t cell = 0; cell < cells_per_row_; ++cell) {
      const Standing standing = scheme_.standing_of_columns(block.odd_rows[set], cell_parity,
                                                            block.columns[cell_parity][cell]);
      if (standing != Standing::below && standing != Standing::out) {
        tied_cells_[set].emplace_back(cell, standing);
      }
    }
  }
}

void LightTally::count(LineSet even_rows, Monitor& monitor) {
  std::fill(values_.begin(), values_.end(), 0);
  join_.count(even_rows, monitor,
              [&](auto lanes, const std::uint8_t* counts) { add(lanes, counts, even_rows); });
}

// Cells that are out get a weight too, but the other color has no placement that would read it.
void LightTally::add(std::span<const LaneJoin::Lane> lanes, const std::uint8_t* counts,
                     LineSet even_rows) {
  const std::size_t width = width_;
  const std::size_t cells = cells_per_row_;
  std::uint32_t bits_used = 0;
  for (const auto [set, row_cell] : lanes) {
    const LineSet odd_rows = block_->odd_rows[set];
    const Standing rows = scheme_.standing_of_even_rows(odd_rows, even_rows);
    const Standing columns =
        scheme_.standing_of_columns(odd_rows, row_parity_, block_->columns[row_parity_][row_cell]);
    const std::uint32_t weight = scheme_.weight({rows, columns, Standing::below});

    std::uint32_t* const row = &values_[first_value(set) + row_cell * row_length_];
#pragma GCC unroll 4
    for (std::size_t cell = 0; cell < cells; ++cell) {
      bits_used |= row[cell] += weight * counts[cell * width];
    }
    for (const auto& [cell, standing] : tied_cells_[set]) {
      row[cell] -= (weight - scheme_.weight({rows, columns, standing})) * counts[cell * width];
    }
    ++counts;
  }
  // No step is large enough to jump from below this bit to past the next.
  if (bits_used >> 31 != 0) throw Error("a tally passed 31 bits", Error::Cause::system);
}

Wide LightTally::product(std::span<const LaneJoin::Lane> lanes, const std::uint8_t* counts) const {
  const std::size_t width = width_;
  const std::size_t row_length = row_length_;
  const std::size_t rows = rows_per_set_;
  Wide total = 0;
  for (const auto [set, cell] : lanes) {
    const std::uint32_t* const column = &values_[first_value(set) + cell];
    std::uint64_t sum = 0;
#pragma GCC unroll 4
    for (std::size_t row = 0; row < rows; ++row) {
      sum += std::uint64_t{column[row * row_length]} * counts[row * width];
    }
    total += sum;
    ++counts;
  }
  return total;
}

}  // namespace nqueens::detail::color_split
