#include <fmt/ranges.h>

#include <utility>

#include "cli/commands.hpp"
#include "common/case_control.hpp"
#include "common/case_report.hpp"
#include "common/cases.hpp"
#include "common/options.hpp"
#include "common/output.hpp"
#include "nqueens/puzzles/hints.hpp"

namespace nqueens::cli {
namespace {

using puzzles::Ending;

const Option kAllSteps{"--all", "", "Go on to the end, a step on each line"};
const Option kHintFormat{"--format", "F", "Draw the hint", {"svg"}};
const Option kProgressBoard{kBoard.name, "FILE",
                            "The queens and crosses so far; without --regions, a classic board"};

std::vector<int> pair_of(Square square, int base) {
  return {square.row + base, square.column + base};
}

std::vector<std::vector<int>> pairs_of(const std::vector<Square>& squares, int base) {
  std::vector<std::vector<int>> pairs;
  pairs.reserve(squares.size());
  for (const Square square : squares) pairs.push_back(pair_of(square, base));
  return pairs;
}

std::string json_of(const puzzles::Step& step, int base) {
  return json_object({{"rule", std::string(name(step.rule))},
                      {"reason", step.reason},
                      step.place ? JsonField("place", pair_of(*step.place, base))
                                 : JsonField("exclude", pairs_of(step.exclude, base)),
                      {"focus", pairs_of(step.focus, base)},
                      {"blocks", pairs_of(step.blocks, base)}});
}

/// What was read, so that a program can draw the steps on it.
JsonFields position_fields(const variants::Problem& puzzle, int base) {
  JsonFields fields = {{"queens", pairs_of(puzzle.queens(), base)},
                       {"crosses", pairs_of(puzzle.blocked(), base)}};
  if (const auto& regions = puzzle.rules().regions) {
    std::vector<std::vector<std::string>> rows(regions->size());
    for (int row = 0; row < regions->size(); ++row) {
      for (int column = 0; column < regions->size(); ++column)
        rows[row].push_back(regions->label(regions->region_of({row, column})));
    }
    fields.emplace_back("regions", rows);
  }
  return fields;
}

std::string json_of(const variants::Problem& puzzle, const puzzles::Hints& hints, int base,
                    double seconds) {
  std::vector<std::string> steps;
  steps.reserve(hints.steps.size());
  for (const puzzles::Step& step : hints.steps) steps.push_back(json_of(step, base));
  JsonFields fields = position_fields(puzzle, base);
  fields.emplace_back("difficulty",
                      hints.difficulty ? JsonValue(std::string(name(*hints.difficulty))) : nullptr);
  return fmt::format(
      "{}[{}]{}", json_opening(problem_fields(puzzle, fields), "steps"), fmt::join(steps, ","),
      json_closing(with_ending(
          {{"outcome", std::string(name(hints.ending))},
           {"message", hints.message.empty() ? nullptr : JsonValue(hints.message)},
           {"mistake", hints.mistake ? JsonValue(pair_of(*hints.mistake, base)) : nullptr},
           {"seconds", seconds}},
          hints.stopped_by)));
}

void print_sentences(const puzzles::Hints& hints, bool all) {
  for (const puzzles::Step& step : hints.steps) output().line(step.reason);
  if (!all && !hints.steps.empty()) return;
  std::string last(hints.stopped_by ? no_answer(hints.stopped_by) : hints.message);
  if (hints.difficulty && !hints.steps.empty())
    last += fmt::format(" Its difficulty is {}.", name(*hints.difficulty));
  if (!last.empty()) output().line(last);
}

ExitCode exit_code_of(const puzzles::Hints& hints) {
  if (hints.ending == Ending::mistake || hints.ending == Ending::none) return ExitCode::no;
  if (hints.ending == Ending::stuck) return ExitCode::incomplete;
  return exit_code_up_to_limit(hints.stopped_by);
}

ExitCode run_hint(const Arguments& arguments) {
  if (!names_files(arguments)) {
    throw Error(
        "hint needs a puzzle: name a file, or use --regions FILE for colored regions, or --board "
        "FILE for a classic "
        "board");
  }
  arguments.refuse_together(kHintFormat, {kAllSteps, kJson});
  const bool all = arguments.has(kAllSteps);
  const int base = chosen_base(arguments);
  bool is_first = true;
  const auto answer = [&](const variants::ReadProblem& read) {
    CaseControl run(arguments);
    const puzzles::Hints hints =
        puzzles::hints_for(read.problem, {.limit = all ? UINT64_MAX : 1,
                                          .coordinates = coordinates_of(read.notation, base),
                                          .control = run.control()});
    const double seconds = run.finish();
    if (arguments.has(kJson)) {
      output().line(json_of(read.problem, hints, base, seconds));
    } else if (arguments.has(kHintFormat) && !(hints.steps.empty() && hints.stopped_by)) {
      output().line(to_svg(read.problem, hints));
    } else {
      if (all && !std::exchange(is_first, false)) output().line("");
      print_sentences(hints, all);
    }
    const auto& regions = read.problem.rules().regions;
    if (regions && regions->size() >= 8 && read.problem.rules().stars == 1 &&
        !arguments.has(kStars) &&
        (hints.ending == Ending::several || (hints.ending == Ending::mistake && read.line == 0)))
      print_hint(arguments, "if each line holds several stars, add --stars K");
    return exit_code_of(hints);
  };
  return for_each_problem_read(arguments, answer, true);
}

}  // namespace

Command hint_command() {
  return {.name = "hint",
          .summary = "Give a puzzle's next deduction, and its reason",
          .operands = "FILE",
          .operands_help = "a region puzzle, its screenshot, or a classic board",
          .options = {{{kRegions, kStars, kAllSteps, kHintFormat, kJson}},
                      control_options(),
                      board_options(kProgressBoard)},
          .examples = {"nqueens hint screenshot.png --stars 2",
                       "nqueens hint --regions puzzle.txt --board progress.txt",
                       "nqueens generate regions 7 | nqueens hint --regions - --all",
                       "echo 2 0 0 0 0 0 | nqueens hint --board -"},
          .run = run_hint};
}

}  // namespace nqueens::cli
