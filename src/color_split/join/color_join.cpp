#include "color_split/join/color_join.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "color_split/cost_model.hpp"

namespace nqueens::detail::color_split {

void ColorJoin::start(const Block& block, Color color) {
  block_ = &block;
  color_ = color;
  const int size = scheme_.board().size();
  std::vector<LineSet> sets = block.columns[probe_parity()];
  for (LineSet& set : sets) set = lines_of(color, size, probe_parity(), set);
  probe_choice_.emplace(sets, line_count(size, probe_parity()));

  // Finer keys skip more probes, but leave runs too short to repay a mispredicted branch.
  // Fit it by: bench/refit.py kProbesPerKey 4 8 16 -- count 19 --threads 1
  constexpr double kProbesPerKey = 8;
  const double expected =
      static_cast<double>(sets.size()) * expected_placements(size, std::popcount(sets.front()));
  key_bits_ = std::clamp(std::ilogb(expected / kProbesPerKey), 0, kMostKeyBits);
  tiles.clear(key_bits_);
}

void ColorJoin::collect(std::size_t rows, std::uint32_t first_label, std::vector<Entry>& entries,
                        Monitor& monitor) const {
  const int size = scheme_.board().size();
  const LineSet odd_rows = block_->odd_rows[rows];
  std::vector<LineSet> sets = block_->columns[tile_parity()];
  for (LineSet& set : sets) {
    const bool out = scheme_.standing_of_columns(odd_rows, tile_parity(), set) == Standing::out;
    set = out ? ColumnChoice::skipped : lines_of(color_, size, tile_parity(), set);
  }
  if (std::count(sets.begin(), sets.end(), ColumnChoice::skipped) == std::ssize(sets)) return;

  const ColumnChoice choice(sets, line_count(size, tile_parity()));
  for_each_placement(
      Quarter(scheme_.board(), color_, kOdd, odd_rows), choice, monitor,
      [&](std::span<const QuarterPlacement> batch) {
        for (const QuarterPlacement& placement : batch) {
          entries.push_back({placement.diagonals, first_label + choice.cell(placement.columns)});
        }
      });
}

void ColorJoin::build_probes(LineSet even_rows, Monitor& monitor) {
  probes.build(Quarter(scheme_.board(), color_, kEven, even_rows), *probe_choice_, key_bits_,
               monitor);
}

}  // namespace nqueens::detail::color_split
