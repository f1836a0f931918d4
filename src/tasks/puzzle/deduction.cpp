#include "tasks/puzzle/deduction.hpp"

#include <algorithm>
#include <climits>
#include <tuple>
#include <utility>

#include "engines/deduce/blocks.hpp"

namespace nqueens::detail::puzzle {
namespace {

class DeductionFinder {
 public:
  DeductionFinder(Deducer& deducer, const Sheet& sheet)
      : deducer_(deducer), layout_(deducer.layout()), sheet_(sheet) {
    lines_.reserve(kMostFamilies * layout_.size());
    for (int family = 0; family < layout_.families(); ++family) {
      for_each_line(sheet.open[family], [&](int line) {
        lines_.emplace_back(layout_, sheet, LineGroup{family, LineMask{1} << line});
      });
    }
  }

  std::optional<Deduction> of_one_line() const {
    // A line without room comes first, since it ends a chain.
    for (const Demand& line : lines_) {
      if (line.lacks_room()) return dead_end(line, Rule::last_square);
    }
    // The line with the fewest free squares for its queens is the easiest to see something on.
    const auto easiest = [&](auto finds_something) {
      const Demand* best = nullptr;
      for (const Demand& line : lines_) {
        const bool is_easier =
            best == nullptr || line.size - line.queens < best->size - best->queens;
        if (is_easier && finds_something(line)) best = &line;
      }
      return best;
    };
    if (const Demand* line = easiest([](const Demand& each) { return each.forced_square(); }))
      return placement(*line, Rule::last_square);
    const Demand* line =
        easiest([&](const Demand& each) { return !each.attackers(layout_, sheet_).empty(); });
    if (line == nullptr) return std::nullopt;
    const std::optional<Deduction> narrower = within_one_line(*line);
    return narrower ? narrower : exclusion(*line, Rule::empties_line);
  }

  std::optional<Deduction> of_groups() const {
    std::optional<Deduction> best;
    std::pair least(true, INT_MAX);
    deducer_.for_each_tight_group(sheet_, [&](const Demand& demand) {
      const std::pair effort(
          !demand.lacks_room(),
          std::popcount(demand.about.lines) + std::popcount(demand.within.lines) + demand.size);
      if (effort >= least) return true;
      const Rule rule = demand.squares.empty() ? Rule::confinement : Rule::counting;
      std::optional<Deduction> found = effort.first ? rivals(demand, rule) : dead_end(demand, rule);
      if (!found && demand.queens > 0) found = placement(demand, rule);
      if (!found && demand.queens > 0) found = exclusion(demand, rule);
      if (found) std::tie(best, least) = std::pair(std::move(found), effort);
      return true;
    });
    return best;
  }

 private:
  Deduction covering(const Patch& squares, const Demand& demand, Rule rule) const {
    return {rule, demand.about, demand.within, {}, {}, false, blocks_over(squares, layout_.size())};
  }

  Deduction dead_end(const Demand& demand, Rule rule) const {
    return covering(demand.squares, demand, rule);
  }

  std::optional<Deduction> placement(const Demand& demand, Rule rule) const {
    const std::optional<Square> queen = demand.forced_square();
    if (!queen) return std::nullopt;
    Deduction found = covering(demand.squares - Patch(*queen), demand, rule);
    found.place = queen;
    return found;
  }

  std::optional<Deduction> rivals(const Demand& demand, Rule rule) const {
    const Patch rivals = demand.rivals(layout_, sheet_);
    if (rivals.empty()) return std::nullopt;
    Deduction found = covering(demand.squares, demand, rule);
    found.exclude = rivals;
    found.excludes_rivals = true;
    return found;
  }

  /// The most attackers for which the same blocks are the proof.
  std::optional<Deduction> exclusion(const Demand& demand, Rule rule) const {
    const Patch attackers = demand.attackers(layout_, sheet_);
    std::optional<Deduction> best;
    Patch untried = attackers;
    untried.for_each([&](Square first) {
      Deduction found = covering(demand.squares - layout_.attacks(sheet_, first), demand, rule);
      const Patch rest = demand.squares - squares_of_blocks(found.blocks);
      const auto queens = demand.queens - std::ssize(found.blocks);
      attackers.for_each([&](Square square) {
        if ((rest - layout_.attacks(sheet_, square)).empty() && (queens > 1 || !rest.has(square)))
          found.exclude.add(square);
      });
      untried -= found.exclude;
      if (!best || found.exclude.size() > best->exclude.size()) best = std::move(found);
    });
    return best;
  }

  /// People see that a line lies within another before they think of its other attackers.
  std::optional<Deduction> within_one_line(const Demand& line) const {
    for (const Demand& other : lines_) {
      if (other.queens != line.queens || !(line.squares - other.squares).empty()) continue;
      if (auto narrower = rivals({layout_, sheet_, line.about, other.about}, Rule::empties_line))
        return narrower;
    }
    return std::nullopt;
  }

  Deducer& deducer_;
  const Layout& layout_;
  const Sheet& sheet_;
  std::vector<Demand> lines_;
};

}  // namespace

std::optional<Deduction> simplest_deduction(Deducer& deducer, const Sheet& sheet) {
  const DeductionFinder finder(deducer, sheet);
  std::optional<Deduction> found = finder.of_one_line();
  return found ? found : finder.of_groups();
}

void apply(const Deduction& deduction, const Layout& layout, Sheet& sheet) {
  if (deduction.place) layout.place(sheet, *deduction.place);
  sheet.free -= deduction.exclude;
}

}  // namespace nqueens::detail::puzzle
