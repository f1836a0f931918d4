#include "engines/color_split/stars/star_counter.hpp"

#include <algorithm>
#include <cmath>

#include "engines/color_split/counters.hpp"
#include "system.hpp"

namespace nqueens::detail::color_split {
namespace {

/// The first entries of a table that only ever grows.
std::span<std::uint32_t> first_entries(std::vector<std::uint32_t>& table, std::size_t count) {
  if (table.size() < count) table.resize(count);
  return {table.data(), count};
}

}  // namespace

bool StarCounter::uses_stars(const Unit& unit) const {
  return kernel_ != nullptr && std::min(unit.odd_lines(), size_ / 2 - unit.odd_lines()) >= 3;
}

std::vector<StarCounter::Side> StarCounter::cut_into_sides(const StarColor& color, const Unit& unit,
                                                           std::size_t most_stars) const {
  const auto traded = [&](LineSet set) {
    return lines_of(color.color, size_, color.star_parity, set);
  };
  std::vector<LineSet> sets = unit.rows[color.star_parity];
  std::ranges::transform(sets, sets.begin(), traded);
  const std::vector<Star> stars = stars_along(size_, color.star_parity, sets);
  std::vector<Side> sides((stars.size() + most_stars - 1) / most_stars);
  for (std::size_t i = 0; i < stars.size(); ++i) {
    Side& side = sides[i * sides.size() / stars.size()];
    side.stars.push_back(stars[i]);
    for (const LineSet set : stars[i].sets) side.white_rows.push_back(traded(set));
  }
  return sides;
}

void StarCounter::prepare(const Unit& unit) {
  pivot_ = unit.columns[kOdd].front();
  cells_ = unit.columns[kEven];
  const auto is_untied = [&](LineSet set) { return !scheme_.is_tied(pivot_, set); };
  untied_cells_ = std::stable_partition(cells_.begin(), cells_.end(), is_untied) - cells_.begin();
  heavy_ = StarColor(size_, heavy_color(size_, unit.odd_lines()), pivot_, cells_);
  light_ = StarColor(size_, other(heavy_.color), pivot_, cells_);

  // The stars of a side share their upper levels. The heavy color gains more by that, since few of
  // its nodes live to the last level, so its side is the longer.
  constexpr double kLeanPerQueen = 1.2;
  const std::size_t pair_bytes =
      kStarLanes * kStarLanes * heavy_.wanted.cells * sizeof(std::uint32_t);
  const std::size_t pairs = std::max<std::size_t>(limits_.table_bytes / pair_bytes, 1);
  const double lean = std::pow(kLeanPerQueen, 2 * heavy_queens(size_, unit.odd_lines()) - size_);
  const auto light_stars = static_cast<std::size_t>(std::max(std::sqrt(pairs) / lean, 1.0));
  heavy_sides_ = cut_into_sides(heavy_, unit, pairs / light_stars);
  light_sides_ = cut_into_sides(light_, unit, pairs / heavy_sides_.front().stars.size());
  heavy_table_.reserve(limits_.table_bytes / sizeof(std::uint32_t));
}

void StarCounter::tally_heavy(const Side& heavy, const Side& light, std::size_t light_set,
                              Monitor& monitor) {
  const std::size_t entries = heavy.white_rows.size() * heavy_.wanted.cells;
  const auto table = first_entries(heavy_table_, light.white_rows.size() * entries);
  search_.tally(heavy_, light.white_rows[light_set], heavy.stars,
                table.subspan(light_set * entries, entries), monitor);
}

Wide StarCounter::multiply_light(const Side& heavy, const Side& light, std::size_t heavy_set,
                                 Monitor& monitor) {
  const std::size_t cells = heavy_.wanted.cells;
  const auto table = first_entries(light_table_, light.white_rows.size() * cells);
  search_.tally(light_, heavy.white_rows[heavy_set], light.stars, table, monitor);

  Wide total = 0;
  Slice slice{{}, pivot_};
  slice.rows[heavy_.star_parity] = heavy.white_rows[heavy_set];
  for (std::size_t set = 0; set < light.white_rows.size(); ++set) {
    slice.rows[light_.star_parity] = light.white_rows[set];
    const std::uint32_t* const heavy_row =
        &heavy_table_[(set * heavy.white_rows.size() + heavy_set) * cells];
    const auto add = [&](std::size_t first, std::size_t end) {
      if (first == end) return;
      total += Wide{scheme_.weight(slice, cells_[first])} *
               kernel_->multiply(heavy_row + first, &table[set * cells + first], end - first);
    };
    add(0, untied_cells_);
    add(untied_cells_, cells_.size());
  }
  return total;
}

std::optional<Wide> StarCounter::sum(const Unit& unit, Monitor& monitor, const Report& report) {
  if (!uses_stars(unit)) return make_slice_frontier(scheme_)->sum(unit, monitor, report);
  return unless_stopped([&] {
    prepare(unit);
    Wide total = 0;
    double blocks_done = 0;
    for (const Side& heavy : heavy_sides_) {
      for (const Side& light : light_sides_) {
        for (std::size_t set = 0; set < light.white_rows.size(); ++set)
          tally_heavy(heavy, light, set, monitor);
        for (std::size_t set = 0; set < heavy.white_rows.size(); ++set)
          total += multiply_light(heavy, light, set, monitor);
        report(++blocks_done / static_cast<double>(heavy_sides_.size() * light_sides_.size()));
      }
    }
    return total;
  });
}

double StarCounter::sample_seconds(const Unit& unit, Random& random, Monitor& monitor) {
  prepare(unit);
  const Side& heavy = heavy_sides_[random.below(heavy_sides_.size())];
  const Side& light = light_sides_[random.below(light_sides_.size())];
  first_entries(heavy_table_,
                heavy.white_rows.size() * light.white_rows.size() * heavy_.wanted.cells);
  const auto seconds_for_all = [&](const Side& side, auto search) {
    const double start = system::thread_seconds();
    search(random.below(side.white_rows.size()));
    return (system::thread_seconds() - start) * static_cast<double>(side.white_rows.size());
  };
  double block =
      seconds_for_all(light, [&](std::size_t set) { tally_heavy(heavy, light, set, monitor); });
  block +=
      seconds_for_all(heavy, [&](std::size_t set) { multiply_light(heavy, light, set, monitor); });
  return block * static_cast<double>(heavy_sides_.size() * light_sides_.size());
}

}  // namespace nqueens::detail::color_split
