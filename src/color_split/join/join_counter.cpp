#include <algorithm>
#include <cmath>

#include "color_split/cost_model.hpp"
#include "color_split/counters.hpp"
#include "color_split/join/light_tally.hpp"
#include "color_split/spread.hpp"

namespace nqueens::detail::color_split {
namespace {

/// Cuts a list into near-equal pieces, each of sets with a like spread.
std::vector<std::vector<LineSet>> cut_by_spread(const std::vector<LineSet>& sets, int size,
                                                Parity parity, double longest) {
  std::vector<std::pair<int, LineSet>> ordered;
  ordered.reserve(sets.size());
  for (const LineSet set : sets) ordered.emplace_back(spread(size, set, parity), set);
  std::sort(ordered.begin(), ordered.end());
  std::vector<std::vector<LineSet>> pieces(
      std::ceil(static_cast<double>(sets.size()) / std::max(std::floor(longest), 1.0)));
  for (std::size_t i = 0; i < sets.size(); ++i) {
    pieces[i * pieces.size() / sets.size()].push_back(ordered[i].second);
  }
  return pieces;
}

/// Tallies the color with fewer queens, then adds up that tally over the matches of the other.
class JoinCounter final : public UnitCounter {
 public:
  explicit JoinCounter(const Scheme& scheme)
      : scheme_(scheme),
        size_(scheme.board().size()),
        light_(scheme, vector_width()),
        common_(scheme, vector_width()),
        rare_(scheme, vector_width()) {}

  std::optional<Wide> sum(const Unit& unit, Monitor& monitor, const Report& report) override {
    const int odd_lines = unit.odd_lines();
    heavy_color_ = heavy_color(size_, odd_lines);
    // Counting matches in lanes loses to visiting them one by one at a few in 10,000 pairs, which
    // is where the heavy color has this many queens above half. Fit them by:
    // bench/refit.py NAME 1 2 3 4 -- count 20 --threads 1, and count 22 --plan
    constexpr int kRareSurplusTo20 = 2;
    constexpr int kRareSurplus = 3;
    matches_are_rare_ = queens_of(heavy_color_, size_, odd_lines) >=
                        size_ / 2 + (size_ <= 20 ? kRareSurplusTo20 : kRareSurplus);
    allowed_spread_ = allowed_spread(size_, odd_lines);
    const auto tile_pieces = cut(unit, kOdd);
    const auto probe_pieces = cut(unit, kEven);

    const auto steps =
        static_cast<double>(tile_pieces.size() * probe_pieces.size() * unit.even_rows.size());
    double step = 0;
    Wide total = 0;
    Block block{unit.odd_rows, {}};
    for (const auto& tile_columns : tile_pieces) {
      for (const auto& probe_columns : probe_pieces) {
        block.columns[column_parity(heavy_color_, kOdd)] = tile_columns;
        block.columns[column_parity(heavy_color_, kEven)] = probe_columns;
        for (const LineSet even_rows : unit.even_rows) {
          if (may_have_solutions(block, even_rows)) total += sum_block(block, even_rows, monitor);
          if (monitor.should_stop()) return std::nullopt;
          report(++step / steps);
        }
      }
    }
    return total;
  }

 private:
  /// Cuts the columns that the heavy color takes on rows of one parity, to bound a block's memory.
  std::vector<std::vector<LineSet>> cut(const Unit& unit, Parity row_parity) const {
    // Larger blocks trade memory for time: bench/refit.py NAME VALUE... -- count 21 --threads 1
    constexpr double kPlacements = 400'000;
    constexpr double kMostCells = 256;  // so that the tally stays in the cache
    const int queens = queens_of(heavy_color_, size_, row_parity, unit.odd_lines());
    const double sets_of_rows = row_parity == kOdd ? static_cast<double>(unit.odd_rows.size()) : 1;
    const Parity parity = column_parity(heavy_color_, row_parity);
    return cut_by_spread(
        unit.columns[parity], size_, parity,
        std::min(kMostCells, kPlacements / sets_of_rows / expected_placements(size_, queens)));
  }

  bool may_have_solutions(const Block& block, LineSet even_rows) const {
    const auto& [even, odd] = block.columns;
    const int least = spread(size_, even.front(), kEven) + spread(size_, odd.front(), kOdd);
    const int most = spread(size_, even.back(), kEven) + spread(size_, odd.back(), kOdd);
    return std::any_of(block.odd_rows.begin(), block.odd_rows.end(), [&](LineSet odd_rows) {
      const int rows = spread(size_, even_rows, kEven) + spread(size_, odd_rows, kOdd);
      return rows + most >= allowed_spread_.least && rows + least <= allowed_spread_.most &&
             scheme_.standing_of_even_rows(odd_rows, even_rows) != Standing::out;
    });
  }

  Wide sum_block(const Block& block, LineSet even_rows, Monitor& monitor) {
    if (!tiled_ || block != block_) build_tiles(block, monitor);
    light_.count(even_rows, monitor);
    Wide total = 0;
    if (!matches_are_rare_) {
      common_.count(even_rows, monitor, [&](auto lanes, const std::uint8_t* counts) {
        total += light_.product(lanes, counts);
      });
      return total;
    }
    rare_.build_probes(even_rows, monitor);
    for (std::size_t tile = 0; tile < rare_.tiles.size(); ++tile) {
      if (tile % 64 == 0 && monitor.should_stop()) break;
      total +=
          sum_over_matches(rare_.probes, rare_.tiles, tile, light_.values(), light_.row_length());
    }
    return total;
  }

  void build_tiles(const Block& block, Monitor& monitor) {
    tiled_ = false;
    block_ = block;
    light_.start(block_, other(heavy_color_), monitor);
    if (matches_are_rare_) {
      pack_heavy_color(monitor);
    } else {
      common_.start(block_, heavy_color_, monitor);
    }
    tiled_ = !monitor.stopped();
  }

  void pack_heavy_color(Monitor& monitor) {
    rare_.start(block_, heavy_color_);
    entries_.clear();
    for (std::size_t set = 0; set < block_.odd_rows.size(); ++set) {
      rare_.collect(set, light_.first_value(set), entries_, monitor);
    }
    if (!monitor.stopped()) rare_.tiles.add_packed(entries_);
  }

  const Scheme& scheme_;
  int size_;
  Color heavy_color_ = Color::black;
  bool matches_are_rare_ = false;
  SpreadRange allowed_spread_{};
  Block block_;
  bool tiled_ = false;  ///< whether the tiles hold all of block_; the next unit may want the same
  LightTally light_;
  LaneJoin common_;
  ColorJoin rare_;
  std::vector<Entry> entries_;
};

}  // namespace

std::unique_ptr<UnitCounter> make_join_counter(const Scheme& scheme) {
  return std::make_unique<JoinCounter>(scheme);
}

}  // namespace nqueens::detail::color_split
