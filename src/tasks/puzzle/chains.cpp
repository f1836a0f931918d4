#include "tasks/puzzle/chains.hpp"

#include <algorithm>
#include <climits>
#include <utility>

#include "engines/deduce/blocks.hpp"

namespace nqueens::detail::puzzle {
namespace {

/// Roughly, the things that a reader has to check.
int effort_of(const std::vector<Deduction>& chain) {
  int effort = 0;
  for (const Deduction& step : chain) {
    effort += static_cast<int>(step.blocks.size()) +
              (step.rule == Rule::last_square     ? 2
               : step.rule == Rule::empties_line  ? 3
               : step.rule == Rule::contradiction ? 2 + effort_of(step.chain)
                                                  : 2 + 2 * std::popcount(step.about.lines));
  }
  return effort;
}

/// The queens because of which a queen on this square would fill a line.
Patch queens_beside(Square square, const Layout& layout, const Sheet& sheet) {
  return sheet.queens & layout.attacks(sheet, square);
}

/// The squares that must be gone for a step to hold, and the queens that it counts.
Patch premises_of(const Deduction& step, const Layout& layout, const Sheet& sheet) {
  if (step.rule == Rule::contradiction) return step.premises;
  const Patch about = layout.squares_on(step.about);
  const Patch within = layout.squares_on(step.within);
  Patch queens = sheet.queens & (about | within);
  Patch may_stay = within | squares_of_blocks(step.blocks);
  if (step.place) {
    may_stay.add(*step.place);
    queens |= queens_beside(*step.place, layout, sheet);
  } else if (!step.excludes_rivals && !step.is_dead_end()) {
    Patch attacked_by_all = about;
    step.exclude.for_each([&](Square square) {
      attacked_by_all &= layout.attacks(sheet, square);
      queens |= queens_beside(square, layout, sheet);
    });
    may_stay |= attacked_by_all;
  }
  return (about - may_stay) | queens;
}

/// From the dead end back, keeps each step that took away a square that a kept step rests on.
void prune(Deduction& contradiction, const Layout& layout, const Sheet& supposed) {
  std::vector<Deduction> chain = std::exchange(contradiction.chain, {});
  std::vector<Sheet> before(chain.size() + 1, supposed);
  for (std::size_t i = 0; i < chain.size(); ++i) apply(chain[i], layout, before[i + 1] = before[i]);
  Patch& premises = contradiction.premises;
  for (std::size_t i = chain.size(); i-- > 0;) {
    if (i + 1 < chain.size() && !premises.meets(before[i].free - before[i + 1].free)) continue;
    chain[i].exclude &= premises;
    premises |= premises_of(chain[i], layout, before[i]);
    contradiction.chain.push_back(std::move(chain[i]));
  }
  std::reverse(contradiction.chain.begin(), contradiction.chain.end());
}

/// `next` gives the step that follows from a sheet, if there is one.
template <class Next>
std::optional<Deduction> suppose(Square square, const Layout& layout, const Sheet& sheet,
                                 Next next) {
  Sheet supposed = sheet;
  layout.place(supposed, square);
  Deduction found{.rule = Rule::contradiction, .exclude = Patch(square)};
  for (Sheet followed = supposed; found.chain.empty() || !found.chain.back().is_dead_end();) {
    std::optional<Deduction> step = next(followed);
    if (!step) return std::nullopt;
    apply(found.chain.emplace_back(std::move(*step)), layout, followed);
  }
  found.about = found.chain.back().about;
  prune(found, layout, supposed);
  found.premises |= queens_beside(square, layout, sheet);
  return found;
}

void keep_simpler(std::optional<Deduction>& best, std::optional<Deduction> found) {
  if (found && (!best || effort_of(found->chain) < effort_of(best->chain))) best = std::move(found);
}

}  // namespace

std::optional<Deduction> simplest_contradiction(Deducer& deducer, const Sheet& sheet,
                                                const Patch& suspects, Monitor& monitor) {
  std::optional<Deduction> best;
  suspects.for_each([&](Square square) {
    monitor.throw_if_stopped();
    if (Sheet supposed = sheet; deducer.suppose(supposed, square, Depth::groups)) return;
    keep_simpler(best, suppose(square, deducer.layout(), sheet, [&](const Sheet& followed) {
                   return simplest_deduction(deducer, followed);
                 }));
  });
  return best;
}

std::optional<Deduction> nested_contradiction(Deducer& deducer, const Sheet& sheet,
                                              const Patch& suspects, Monitor& monitor) {
  // Each try takes many contradictions, so it takes the best of the first few that succeed. The
  // likeliest are the queens that leave the fewest free squares.
  constexpr int kCompared = 3;
  std::vector<std::pair<int, Square>> by_squares_left;
  suspects.for_each([&](Square square) {
    Sheet supposed = sheet;
    deducer.suppose(supposed, square, Depth::groups);
    by_squares_left.emplace_back(supposed.free.size(), square);
  });
  std::sort(by_squares_left.begin(), by_squares_left.end());
  const auto next = [&](const Sheet& followed) {
    std::optional<Deduction> step = simplest_deduction(deducer, followed);
    return step ? step : simplest_contradiction(deducer, followed, followed.free, monitor);
  };
  std::optional<Deduction> best;
  int successes = 0;
  for (const auto& [squares_left, square] : by_squares_left) {
    Sheet supposed = sheet;
    deducer.layout().place(supposed, square);
    if (run_with_contradictions(deducer, supposed, monitor)) continue;
    keep_simpler(best, suppose(square, deducer.layout(), sheet, next));
    if (++successes == kCompared) break;
  }
  return best;
}

bool run_with_contradictions(Deducer& deducer, Sheet& sheet, Monitor& monitor) {
  bool is_alive = deducer.run(sheet, Depth::groups);
  // It goes round the board until it is back at the last square that it excluded.
  std::optional<Square> last;
  for (bool has_excluded = true; is_alive && std::exchange(has_excluded, false);) {
    sheet.free.for_each([&](Square square) {
      if (!is_alive || (!has_excluded && last && square > *last)) return;
      monitor.throw_if_stopped();
      if (Sheet supposed = sheet; deducer.suppose(supposed, square, Depth::groups)) return;
      sheet.free.remove(square);
      is_alive = deducer.run(sheet, Depth::groups, Patch(square));
      has_excluded = true;
      last = square;
    });
  }
  return is_alive;
}

}  // namespace nqueens::detail::puzzle
