#include "color_split/join/lane_join.hpp"

#include <algorithm>
#include <cassert>
#include <cstring>
#include <utility>

namespace nqueens::detail::color_split {

void LaneJoin::start(const Block& block, Color color, Monitor& monitor) {
  assert(!block.odd_rows.empty());
  join_.start(block, color);
  const std::uint32_t cells = block.columns[join_.tile_parity()].size();
  counters_.resize(block.columns[join_.probe_parity()].size());

  // A group needs as many tiles as its longest lane, so lanes of like length go together.
  std::vector<std::span<Entry>> lanes = collect_lanes(block.odd_rows.size(), cells, monitor);
  std::stable_sort(lanes.begin(), lanes.end(),
                   [](auto a, auto b) { return (a.size() + 7) / 8 > (b.size() + 7) / 8; });
  groups_.clear();
  for (std::size_t first = 0; first < lanes.size() && !monitor.should_stop(); first += width_) {
    const std::vector members(&lanes[first], lanes.data() + std::min(first + width_, lanes.size()));
    Group& group = groups_.emplace_back();
    for (const auto member : members) {
      group.lanes.push_back({member.front().label / cells, member.front().label % cells});
    }
    group.first_tile = join_.tiles.size();
    join_.tiles.add_in_lanes(members);
    group.end_tile = join_.tiles.size();
  }
}

/// The entries of each lane that has any, labelled set x cells + cell.
std::vector<std::span<Entry>> LaneJoin::collect_lanes(std::size_t sets, std::size_t cells,
                                                      Monitor& monitor) {
  std::vector<Entry> found;
  for (std::size_t set = 0; set < sets; ++set) join_.collect(set, set * cells, found, monitor);
  std::vector<std::size_t> next(sets * cells);
  for (const Entry& entry : found) ++next[entry.label];

  entries_.resize(found.size());
  std::vector<std::span<Entry>> lanes;
  std::size_t start = 0;
  for (std::size_t& place : next) {
    if (place > 0) lanes.emplace_back(&entries_[start], place);
    start += std::exchange(place, start);
  }
  for (const Entry& entry : found) entries_[next[entry.label]++] = entry;
  return lanes;
}

void LaneJoin::count(LineSet even_rows, Monitor& monitor, const TakeCounts& take) {
  join_.build_probes(even_rows, monitor);
  for (const Group& group : groups_) count_group(group, monitor, take);
}

std::span<std::uint8_t> LaneJoin::counters() {
  return {reinterpret_cast<std::uint8_t*>(counters_.data()), counters_.size() * width_};
}

// If a byte fills up, the same tiles are counted again, fewer at a time.
void LaneJoin::count_group(const Group& group, Monitor& monitor, const TakeCounts& take) {
  const std::span bytes = counters();
  std::size_t batch = 128;
  for (std::size_t first = group.first_tile; first < group.end_tile && !monitor.should_stop();) {
    const std::size_t end = std::min(first + batch, group.end_tile);
    std::fill(bytes.begin(), bytes.end(), 0);
    for (std::size_t tile = first; tile < end; ++tile) {
      count_matches(join_.probes, join_.tiles, tile, bytes.data());
    }
    if (std::memchr(bytes.data(), 255, bytes.size()) == nullptr) {
      take(group.lanes, bytes.data());
      first = end;
    } else if (end - first > 1) {
      batch = (end - first) / 2;
    } else {
      count_crowded_tile(group, first++, take);
    }
  }
}

/// For a tile that fills a byte on its own: counts in words, and hands them over a byte at a time.
void LaneJoin::count_crowded_tile(const Group& group, std::size_t tile, const TakeCounts& take) {
  const std::span bytes = counters();
  std::vector<std::uint32_t> words(bytes.size());
  count_matches_slowly(join_.probes, join_.tiles, tile, words.data());
  while (*std::max_element(words.begin(), words.end()) > 0) {
    for (std::size_t i = 0; i < words.size(); ++i) {
      bytes[i] = std::min<std::uint32_t>(words[i], 255);
      words[i] -= bytes[i];
    }
    take(group.lanes, bytes.data());
  }
}

}  // namespace nqueens::detail::color_split
