#include "nqueens/puzzles/generate.hpp"

#include <fmt/format.h>

#include <climits>
#include <functional>

#include "cli/commands.hpp"
#include "cli/problem_printer.hpp"
#include "common/case_control.hpp"
#include "common/case_report.hpp"
#include "common/options.hpp"
#include "common/output.hpp"
#include "common/rule_options.hpp"
#include "common/whole_number.hpp"

namespace nqueens::cli {
namespace {

const Option kPuzzleLimit{"--limit", "K", "Make K puzzles (default 1)"};
const Option kDifficulty{
    "--difficulty", "LEVEL", "For regions (default medium)", {"easy", "medium", "hard"}};
const Option kDensity{"--density", "P",
                      "For holes: the chance, from 0 to 1, that a square is blocked"};
const Option kQueensToPlace{kPlace.name, "K", "For queens: how many"};

using Generator = std::function<puzzles::GenerateResult(const puzzles::GenerateOptions&)>;

Generator chosen_generator(const Arguments& arguments, const std::string& kind, int size) {
  for (const auto& [option, its_kind] : {std::pair(kDifficulty, "regions"),
                                         {kStars, "regions"},
                                         {kDensity, "holes"},
                                         {kQueensToPlace, "queens"}}) {
    if (arguments.has(option) && kind != its_kind) {
      throw Error(fmt::format("{} is for generate {}; leave it out", option.name, its_kind));
    }
  }
  if (kind == "regions") {
    const auto level = arguments.text(kDifficulty);
    return std::bind_front(puzzles::generate_regions, size,
                           level ? std::optional(puzzles::difficulty_named(*level)) : std::nullopt);
  }
  if (kind == "clues") return std::bind_front(puzzles::generate_clues, size);
  if (kind == "holes") {
    const auto density = arguments.number(kDensity);
    if (!density) throw Error("generate holes needs --density P, such as 0.8");
    return std::bind_front(puzzles::generate_blocked, size, *density);
  }
  if (kind == "queens") {
    const auto queens = arguments.whole_number(kQueensToPlace, 0, INT_MAX);
    if (!queens) throw Error("generate queens needs --place K, the number of queens");
    return std::bind_front(puzzles::generate_queens, size, static_cast<int>(*queens));
  }
  throw Error(fmt::format("generate makes regions, clues, holes or queens, not {}", quote(kind)));
}

JsonFields generated_fields(const puzzles::GenerateResult& result, std::uint64_t seed, int base) {
  JsonFields fields = {{"seed", std::to_string(seed)}};
  if (result.difficulty) fields.emplace_back("difficulty", std::string(name(*result.difficulty)));
  if (!result.puzzle || result.solution.empty()) return fields;
  // As solve --json has it.
  const int stars = result.puzzle->rules().stars;
  std::vector<int> columns;
  std::vector<std::vector<int>> pairs;
  for (int entry = 0; const int column : result.solution)
    pairs.push_back({entry++ / stars + base, columns.emplace_back(column + base)});
  fields.emplace_back("solution", stars > 1 ? JsonValue(pairs) : columns);
  return fields;
}

ExitCode run_generate(const Arguments& arguments) {
  const std::vector<std::string>& operands = arguments.operands;
  const auto size = operands.size() == 2 ? parse_whole_number(operands[1]) : std::nullopt;
  if (!size || *size > INT_MAX) {
    throw Error(
        "generate takes a kind (regions, clues, holes or queens) and one size, as in nqueens "
        "generate regions 9");
  }
  const Generator generate = chosen_generator(arguments, operands[0], static_cast<int>(*size));
  const std::uint64_t seed = chosen_seed(arguments);
  const std::uint64_t limit = arguments.whole_number(kPuzzleLimit).value_or(1);
  ProblemPrinter printer(arguments);
  printer.expect(limit);
  if (operands[0] == "queens") check_limits(*size, printer.options());
  for (std::uint64_t series = 0; series < limit; ++series) {
    CaseControl run(arguments);
    const puzzles::GenerateResult result = generate({.seed = seed,
                                                     .series = series,
                                                     .control = run.control(),
                                                     .stars = chosen_stars(arguments).value_or(1)});
    const auto stopped_by = result.stopped_by;
    run.finish();
    const JsonFields fields =
        with_ending(generated_fields(result, seed, chosen_base(arguments)), stopped_by);
    if (!result.puzzle) {
      printer.finish();
      print_case(arguments, problem_fields(variants::Problem(static_cast<int>(*size)), fields),
                 no_answer(stopped_by));
      if (stopped_by == StoppedBy::limit)
        print_message("no such puzzle was found; try another size or difficulty");
      return exit_code_for(stopped_by);
    }
    printer.print(*result.puzzle, fields);
    output().flush();
  }
  return printer.finish();
}

}  // namespace

Command generate_command() {
  return {.name = "generate",
          .summary = "Make puzzles with one solution, or random boards",
          .operands = "KIND SIZE",
          .operands_help = "regions or clues for a puzzle; holes or queens for a random board",
          .options = {{{kDifficulty, kStars, kDensity, kQueensToPlace, kPuzzleLimit, kSeed, kBase}},
                      ProblemPrinter::option_group(),
                      control_options()},
          .examples = {"nqueens generate regions 9 --difficulty hard --format svg > puzzle.svg",
                       "nqueens generate regions 10 --stars 2 --limit 8 --format book > book.html",
                       "nqueens generate clues 8 --seed 1",
                       "nqueens generate holes 40 --density 0.82 --limit 100",
                       "nqueens generate queens 100 --place 60"},
          .run = run_generate};
}

}  // namespace nqueens::cli
