#include "engines/deduce/deducer.hpp"

#include <utility>

#include "engines/deduce/confinement.hpp"

namespace nqueens::detail::deduce {

Deducer::Deducer(const Layout& layout) : layout_(layout) {
  if (layout.stars() > 1) bands_.emplace(layout);
}

void Deducer::place(Sheet& sheet, Square queen, Patch& changed) const {
  changed |= sheet.free & layout_.attacks(sheet, queen);
  layout_.place(sheet, queen);
  // The next queen of such a line fills it, and so its squares now attack each other.
  for (int family = 0; family < layout_.families(); ++family) {
    const int line = layout_.line_of(family, queen);
    if (sheet.needs[family][line] == 1) changed |= sheet.free & layout_.squares_on(family, line);
  }
}

/// Returns false at a dead end.
bool Deducer::press(const Demand& demand, Sheet& sheet, Patch& changed) const {
  if (demand.lacks_room()) return false;
  Patch excluded;
  if (demand.within.lines != 0) excluded = demand.rivals(layout_, sheet);
  const std::optional<Square> queen = demand.queens > 0 ? demand.forced_square() : std::nullopt;
  if (demand.queens > 0 && !queen) excluded |= demand.attackers(layout_, sheet);
  sheet.free -= excluded;
  changed |= excluded;
  if (queen) place(sheet, *queen, changed);
  return true;
}

bool Deducer::run(Sheet& sheet, Depth depth) {
  return run(sheet, depth, layout_.empty_sheet().free);
}

bool Deducer::run(Sheet& sheet, Depth depth, Patch changed) {
  bool is_alive = true;
  while (is_alive && !changed.empty()) {
    const Patch stale = std::exchange(changed, {});
    for (int family = 0; family < layout_.families(); ++family) {
      for_each_line(sheet.open[family], [&](int line) {
        if (is_alive && sheet.needs[family][line] > 0 &&
            stale.meets(layout_.squares_on(family, line)))
          is_alive = press({layout_, sheet, {family, LineMask{1} << line}}, sheet, changed);
      });
    }
    if (!is_alive || !changed.empty() || depth == Depth::lines) continue;
    for_each_tight_group(
        sheet, [&](const Demand& demand) { return is_alive = press(demand, sheet, changed); });
  }
  return is_alive;
}

bool Deducer::suppose(Sheet& sheet, Square queen, Depth depth) {
  Patch changed;
  place(sheet, queen, changed);
  return run(sheet, depth, changed);
}

void Deducer::for_each_tight_group(const Sheet& sheet,
                                   const std::function<bool(const Demand&)>& visit) {
  const auto offer = [&](LineGroup about, LineGroup within) {
    const Demand demand(layout_, sheet, about, within);
    return !demand.is_tight() || visit(demand);
  };
  if (bands_) return bands_->propose(sheet, offer);
  // With one queen in a line, a matching finds such lines even where they are no band.
  for (int family = 0; family < layout_.families(); ++family) {
    for (int other = 0; other < layout_.families(); ++other) {
      if (other == family) continue;
      Crossings crossings{};
      sheet.free.for_each([&](Square square) {
        crossings[layout_.line_of(family, square)] |= LineMask{1} << layout_.line_of(other, square);
      });
      const auto found = find_confinement(crossings, sheet.open[family]);
      if (found && !offer({family, found->lines}, {other, found->within})) return;
    }
  }
}

}  // namespace nqueens::detail::deduce
