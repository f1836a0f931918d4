#include "color_split/join/probe_list.hpp"

#include <bit>
#include <numeric>

namespace nqueens::detail::color_split {

void ProbeList::build(const Quarter& quarter, const ColumnChoice& choice, int key_bits,
                      Monitor& monitor) {
  cells_ = choice.cells();
  key_bits_ = key_bits;
  rows_ = quarter.size;
  columns_ = quarter.columns;
  for (int row = 0; row < rows_; ++row) {
    for (int column = 0; column < columns_; ++column) {
      const Diagonals both = diagonals_of(quarter, row, column);
      diagonals_[row][column] = {static_cast<std::uint8_t>(std::countl_zero(both)),
                                 static_cast<std::uint8_t>(63 - std::countr_zero(both))};
    }
  }

  // Sizes go two places up, so that the sort leaves each key's start in its own place.
  starts_.assign((std::size_t{1} << key_bits) + 2, 0);
  size_ = 0;
  for_each_placement(quarter, choice, monitor,
                     [&, key_bits](std::span<const QuarterPlacement> batch) {
                       if (size_ + batch.size() > found_.size())
                         found_.resize(size_ + batch.size());
                       Found* found = found_.data() + size_;
                       std::uint32_t* const sizes = starts_.data() + 2;
                       const int words = tables() + 1;
                       for (const QuarterPlacement& placement : batch) {
                         const Key key = key_of(placement.diagonals, key_bits);
                         *found++ = {placement.path, key, choice.cell(placement.columns)};
                         sizes[key] += words;
                       }
                       size_ += batch.size();
                     });
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  sort_by_key<1>();
}

template <int kTables>
void ProbeList::sort_by_key() {
  if constexpr (2 * kTables < kMostLines) {
    if (tables() > kTables) return sort_by_key<kTables + 1>();
  }
  const int scale = scale_;
  const int table_size = scale * columns_ * columns_;
  std::array<std::uint16_t, 256> entries;
  for (int pair = 0; pair < 256; ++pair) entries[pair] = scale * (pair / 16 * columns_ + pair % 16);

  if (starts_.back() > words_.size()) words_.resize(starts_.back());
  std::uint32_t* const next = starts_.data() + 1;
  for (const auto [path, key, cell] : std::span(found_).first(size_)) {
    std::uint16_t* const probe = &words_[next[key]];
    next[key] += kTables + 1;
    for (int table = 0; table < kTables; ++table) {
      probe[table] = table * table_size + entries[path >> 8 * table & 255];
    }
    probe[kTables] = scale * cell;
  }
}

}  // namespace nqueens::detail::color_split
