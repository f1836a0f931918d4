// A band gets its stars from the regions that cross it. Each gives at most what it needs, and at
// most what its part of the band has room for. Where those add up to just what the band needs, each
// must give all that it can. The same holds for the rest of the board, which says that the regions
// push as many stars into the band as it can take.
#include "engines/deduce/bands.hpp"

#include <algorithm>

#include "engines/deduce/blocks.hpp"

namespace nqueens::detail::deduce {
namespace {

/// Parts of two regions may share a block, so a sum that is this much too high is worth a look.
constexpr int kSlack = 1;

int sum_of(const PerLine& numbers) {
  std::uint8_t sum = 0;  // of at most 6 stars in each of 32 lines
  for (const std::uint8_t number : numbers) sum += number;
  return sum;
}

/// The regions that have room for all that they need.
LineMask with_room(const PerLine& rooms, const PerLine& needs, LineMask open) {
  LineMask regions = 0;
  for_each_line(open, [&](int line) { regions |= LineMask{rooms[line] == needs[line]} << line; });
  return regions;
}

}  // namespace

Bands::Bands(const Layout& layout)
    : layout_(layout),
      side_(layout.size() + 1),
      rooms_(2 * side_ * side_),
      measured_free_(layout.size()) {}

void Bands::measure(int region, const Patch& free, int need) {
  if (need == measured_needs_[region] && free == measured_free_[region]) return;
  measured_needs_[region] = need;
  measured_free_[region] = free;
  Patch transposed;
  free.for_each([&](Square square) { transposed.add({square.column, square.row}); });
  for (const int family : {1, 2}) {
    const auto lines = (family == 1 ? free : transposed).rows();
    // From the last line back, since a band that starts with an empty line has the next one's room.
    for (int first = layout_.size() - 1; first >= 0; --first) {
      int room = 0;
      for (int end = first + 1; end < side_; ++end) {
        room = std::max<int>(room, rooms(family, first + 1, end)[region]);
        while (room < need && lines[first] != 0 && lines[end - 1] != 0 &&
               !fit_in_blocks(lines.subspan(first, end - first), room))
          ++room;
        rooms(family, first, end)[region] = room;
      }
    }
  }
}

void Bands::propose(const Sheet& sheet, const std::function<bool(LineGroup, LineGroup)>& visit) {
  for (int region = 0; region < layout_.size(); ++region)
    measure(region, sheet.free & layout_.squares_on(0, region), sheet.needs[0][region]);
  const auto needs = sheet.needs;
  const auto open = sheet.open;
  const int total = sum_of(needs[0]);
  for (const int family : {1, 2}) {
    for (LineMask firsts = open[family]; firsts != 0; firsts &= firsts - 1) {
      const int first = std::countr_zero(firsts);
      const PerLine& before = rooms(family, 0, first);
      LineGroup band{family};
      int need = 0;
      for (LineMask lasts = firsts; lasts != 0; lasts &= lasts - 1) {
        const int last = std::countr_zero(lasts);
        band.lines |= LineMask{1} << last;
        need += needs[family][last];
        const PerLine& inside = rooms(family, first, last + 1);
        const PerLine& after = rooms(family, last + 1, layout_.size());
        PerLine outside;
        for (int region = 0; region < kLargest; ++region)
          outside[region] =
              std::min<std::uint8_t>(needs[0][region], before[region] + after[region]);

        // Two lines side by side are a row of blocks, whatever the regions.
        if (last == first + 1 && !visit(band, {})) return;
        if (sum_of(inside) <= need + kSlack &&
            !visit(band, {0, with_room(inside, needs[0], open[0])}))
          return;
        if (sum_of(outside) <= total - need + kSlack &&
            !visit({0, open[0] & ~with_room(outside, needs[0], open[0])}, band))
          return;
      }
    }
  }
}

}  // namespace nqueens::detail::deduce
