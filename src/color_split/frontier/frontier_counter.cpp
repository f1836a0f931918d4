#include <algorithm>
#include <vector>

#include "color_split/counters.hpp"
#include "color_split/frontier/frontier.hpp"
#include "nqueens/error.hpp"

namespace nqueens::detail::color_split {
namespace {

/// For each slice, tallies the color with fewer queens by its even columns, and then adds up that
/// tally over the placements of the other color.
class FrontierCounter final : public UnitCounter {
 public:
  explicit FrontierCounter(const Scheme& scheme)
      : scheme_(scheme), size_(scheme.board().size()), index_mask_(all_lines(size_, kEven) >> 1) {}

  std::optional<Wide> sum(const Unit& unit, Monitor& monitor, const Report& report) override {
    // The vector code needs two rows on even columns in each color, as every large board has.
    if (queens_of(Color::white, size_, kEven, unit.odd_lines()) < 2 ||
        queens_of(Color::black, size_, kOdd, unit.odd_lines()) < 2) {
      return make_scalar_counter(scheme_)->sum(unit, monitor, report);
    }
    const Color heavy = heavy_color(size_, unit.odd_lines());
    weighted_for_.reset();
    return sum_over_slices(scheme_, unit, monitor, report, [&](const Slice& slice) {
      tally(other(heavy), slice, monitor);
      return weigh(unit, other(heavy), slice) ? add_up(heavy, slice, monitor) : 0;
    });
  }

 private:
  void search(Color color, const Slice& slice, Monitor& monitor, const TakeColumnSets& take) const {
    const Quarter odd_rows(scheme_.board(), color, kOdd, slice.odd_rows);
    const Quarter even_rows(scheme_.board(), color, kEven, slice.even_rows);
    const bool white = color == Color::white;
    search_frontier(white ? odd_rows : even_rows, lines_of(color, size_, kOdd, slice.odd_columns),
                    white ? even_rows : odd_rows, monitor, take);
  }

  /// No count overflows: this color has at most 8 queens in each quarter, and 8! x 8! < 2^31.
  void tally(Color light, const Slice& slice, Monitor& monitor) {
    counts_.assign(index_mask_ + 1, 0);
    search(light, slice, monitor, [counts = counts_.data(), mask = index_mask_](auto sets) {
#pragma GCC unroll 8
      for (const LineSet set : sets) ++counts[set & mask];
    });
  }

  /// Files weight x count under the other color's columns. Returns whether any is above zero.
  bool weigh(const Unit& unit, Color light, const Slice& slice) {
    const std::vector<LineSet>& sets = unit.columns[kEven];
    if (weighted_for_ != slice.odd_rows) {
      weighted_for_ = slice.odd_rows;
      standings_.clear();
      for (const LineSet set : sets) {
        standings_.push_back(scheme_.standing_of_columns(slice.odd_rows, kEven, set));
      }
    }
    const Standing rows = scheme_.standing_of_even_rows(slice.odd_rows, slice.even_rows);
    const Standing columns = scheme_.standing_of_columns(slice.odd_rows, kOdd, slice.odd_columns);
    std::array<std::uint64_t, kStandings> weights{};
    for (int i = 0; i < kStandings; ++i) {
      weights[i] = scheme_.weight({rows, columns, static_cast<Standing>(i)});
    }

    values_.assign(index_mask_ + 1, 0);
    std::uint64_t bits_used = 0;
    for (std::size_t i = 0; i < sets.size(); ++i) {
      const LineSet own = lines_of(light, size_, kEven, sets[i]);
      const std::uint64_t value =
          weights[static_cast<int>(standings_[i])] * counts_[own & index_mask_];
      values_[~own & index_mask_] = static_cast<std::uint32_t>(value);
      bits_used |= value;
    }
    if (bits_used >> 32 != 0) throw Error("a tally passed 32 bits", Error::Cause::system);
    return bits_used != 0;
  }

  Wide add_up(Color heavy, const Slice& slice, Monitor& monitor) const {
    Wide total = 0;
    search(heavy, slice, monitor, [&total, values = values_.data(), mask = index_mask_](auto sets) {
      std::uint64_t sum = 0;
#pragma GCC unroll 8
      for (const LineSet set : sets) sum += values[set & mask];
      total += sum;
    });
    return total;
  }

  const Scheme& scheme_;
  int size_;
  /// Sets of one size are told apart without their last column, which halves the tables.
  LineSet index_mask_;
  std::vector<std::uint32_t> counts_;
  std::vector<std::uint32_t> values_;
  std::optional<LineSet> weighted_for_;  ///< the odd rows that standings_ belongs to
  std::vector<Standing> standings_;
};

}  // namespace

std::unique_ptr<UnitCounter> make_frontier_counter(const Scheme& scheme) {
  return std::make_unique<FrontierCounter>(scheme);
}

}  // namespace nqueens::detail::color_split
