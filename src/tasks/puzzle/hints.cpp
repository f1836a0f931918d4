#include "nqueens/puzzles/hints.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "nqueens/error.hpp"
#include "support/names.hpp"
#include "tasks/puzzle/chains.hpp"
#include "tasks/puzzle/solvability.hpp"
#include "tasks/puzzle/wording.hpp"

namespace nqueens::puzzles {
namespace {

using namespace detail;
using namespace detail::puzzle;
using variants::Problem;

// In the order of the enumerations.
constexpr std::array<std::string_view, 5> kRuleNames = {"last-square", "empties-line",
                                                        "confinement", "counting", "contradiction"};
constexpr std::array<std::string_view, 3> kDifficultyNames = {"easy", "medium", "hard"};
constexpr std::array<std::string_view, 6> kEndingNames = {"unfinished", "solved",  "several",
                                                          "stuck",      "mistake", "none"};

/// Gives the steps of a puzzle that has a solution.
class Tutor {
 public:
  Tutor(const Problem& puzzle, const HintOptions& options, Monitor& monitor)
      : puzzle_(puzzle),
        options_(options),
        monitor_(monitor),
        layout_(puzzle),
        deducer_(layout_),
        sheet_(layout_.empty_sheet()) {
    for (const Square cross : puzzle.blocked()) sheet_.free.remove(cross);
    for (const Square queen : puzzle.queens()) layout_.place(sheet_, queen);
  }

  /// The steps so far stay in `hints` if it throws Stopped.
  void teach(Hints& hints) {
    const Wording wording(puzzle_, layout_, options_.coordinates);
    Rule hardest = Rule::last_square;
    const double free_at_start = sheet_.free.size();
    while (!sheet_.is_solved()) {
      if (hints.steps.size() == options_.limit) return monitor_.stop(StoppedBy::limit);
      const std::optional<Deduction> deduction = next();
      if (!deduction) return end_unsolved(hints);
      hints.steps.push_back(wording.step_of(*deduction, sheet_));
      hardest = std::max(hardest, deduction->rule);
      apply(*deduction, layout_, sheet_);
      monitor_.report(1 - sheet_.free.size() / free_at_start);
    }
    hints.ending = Ending::solved;
    hints.message = "The puzzle is solved.";
    hints.difficulty = hardest == Rule::contradiction ? Difficulty::hard
                       : hardest >= Rule::confinement ? Difficulty::medium
                                                      : Difficulty::easy;
  }

 private:
  std::optional<Deduction> next() {
    std::optional<Deduction> found = simplest_deduction(deducer_, sheet_);
    if (!found) found = simplest_contradiction(deducer_, sheet_, suspects(), monitor_);
    if (!found) found = nested_contradiction(deducer_, sheet_, suspects(), monitor_);
    return found;
  }

  /// A queen that is in a solution leads to no contradiction, so there is no need to suppose it.
  const Patch& suspects() {
    if (!suspects_) suspects_ = in_no_solution(puzzle_, sheet_.free, options_.control);
    return *suspects_ &= sheet_.free;
  }

  void end_unsolved(Hints& hints) {
    // With one solution, the free squares that are in it are just the queens to come.
    const int in_solutions = sheet_.free.size() - suspects().size();
    const bool has_several = in_solutions > need_of(sheet_, {0, sheet_.open[0]});
    hints.ending = has_several ? Ending::several : Ending::stuck;
    hints.message =
        has_several ? "The puzzle has several solutions, and nothing more follows from the rules."
                    : "The puzzle has one solution, but nothing more follows from the rules.";
  }

  const Problem& puzzle_;
  const HintOptions& options_;
  Monitor& monitor_;
  Layout layout_;
  Deducer deducer_;
  Sheet sheet_;
  std::optional<Patch> suspects_;
};

void check_takes_hints(const Problem& puzzle) {
  const variants::Rules& rules = puzzle.rules();
  if (!puzzle.shape().is_square() || puzzle.queens_to_place() != puzzle.placement_size() ||
      rules.torus || rules.symmetry != variants::Symmetry::none) {
    throw Error("there are no hints for a problem with " + variant_of(puzzle));
  }
  if (puzzle.shape().rows > kLargest) {
    throw Error(
        fmt::format("size {} is past the limit of {} for hints", puzzle.shape().rows, kLargest));
  }
}

}  // namespace

std::string_view name(Rule rule) { return kRuleNames.at(static_cast<std::size_t>(rule)); }
std::string_view name(Ending ending) { return kEndingNames.at(static_cast<std::size_t>(ending)); }

std::string_view name(Difficulty difficulty) {
  return kDifficultyNames.at(static_cast<std::size_t>(difficulty));
}

Difficulty difficulty_named(std::string_view name) {
  return value_named<Difficulty>(name, kDifficultyNames, "difficulty");
}

Hints hints_for(const Problem& puzzle, const HintOptions& options) {
  check_takes_hints(puzzle);
  Monitor monitor(options.control);
  // The searches on the side have no progress to tell.
  HintOptions quiet = options;
  quiet.control.progress = nullptr;
  Hints hints;
  try {
    if (any_solution(puzzle, quiet.control)) {
      Tutor(puzzle, quiet, monitor).teach(hints);
    } else {
      hints = blame(puzzle, quiet);
    }
  } catch (const Stopped&) {
    monitor.should_stop();  // it may have been one of those searches that met the reason
  }
  return monitor.conclude(hints, hints.ending != Ending::unfinished);
}

}  // namespace nqueens::puzzles
