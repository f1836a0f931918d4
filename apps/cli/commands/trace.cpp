#include "nqueens/trace.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/commands.hpp"
#include "cli/method_options.hpp"
#include "common/case_control.hpp"
#include "common/case_report.hpp"
#include "common/cases.hpp"
#include "common/options.hpp"
#include "common/output.hpp"

namespace nqueens::cli {
namespace {

const Option kLimitSteps{"--limit", "K", "Print at most K steps"};

std::string step_text(const SearchStep& step, int base, bool json) {
  std::string text(name(step.kind));
  JsonFields fields = {{"step", text}};
  if (step.has_square()) {
    fields.insert(fields.end(),
                  {{"row", step.square.row + base}, {"column", step.square.column + base}});
    text += fmt::format(" {} {}", step.square.row + base, step.square.column + base);
  } else if (step.kind != SearchStep::Kind::stuck) {
    std::vector<int> columns(step.queens.begin(), step.queens.end());
    for (int& column : columns) column += base;
    text += fmt::format(" {}", fmt::join(columns, " "));
    fields.emplace_back(step.kind == SearchStep::Kind::solution ? "solution" : "queens",
                        std::move(columns));
  }
  if (step.attacker) fields.emplace_back("attacked_from_row", *step.attacker + base);
  if (step.attacks) fields.emplace_back("attacks", *step.attacks);
  if (step.attacks) text += fmt::format(", attacks {}", *step.attacks);
  return json ? json_object(fields) : text;
}

ExitCode answer(const Arguments& arguments, const variants::Problem& problem,
                const TraceOptions& options) {
  check_limits(problem, options);  // before the JSON object is begun
  const std::uint64_t limit = arguments.whole_number(kLimitSteps).value_or(UINT64_MAX);
  const int base = chosen_base(arguments);
  const bool json = arguments.has(kJson);
  CaseControl run(arguments);
  if (json) output().write(json_opening({{"n", problem.shape().rows}}, "steps") + '[');
  std::uint64_t printed = 0;
  const auto print = [&](const SearchStep& step) {
    if (printed == limit) return false;
    if (json && printed > 0) output().write(",");
    output().write(step_text(step, base, json));
    if (!json) output().write("\n");
    ++printed;
    return true;
  };
  const auto stopped_by = trace_search(problem, print, run.controlling(options)).stopped_by;
  if (json) {
    output().line(']' + json_closing(with_ending(
                            {{"algorithm", std::string(name(options.algorithm))}}, stopped_by)));
  }
  if (stopped_by == StoppedBy::time) print_hint(arguments, "the time limit ended the trace");
  return exit_code_up_to_limit(stopped_by);
}

ExitCode run_trace(const Arguments& arguments) {
  TraceOptions options{.seed = chosen_seed(arguments), .tuning = chosen_tuning(arguments)};
  if (const Algorithm chosen = chosen_algorithm(arguments); chosen != Algorithm::automatic) {
    options.algorithm = chosen;
  }
  return for_each_problem(arguments, limits_of(options), [&](const variants::ReadProblem& read) {
    return answer(arguments, read.problem, options);
  });
}

}  // namespace

Command trace_command() {
  const Option algorithm = algorithm_option(joined({kSystematic, kFallible}));
  return {.name = "trace",
          .summary = "Print each step of a textbook search, to compare with your own",
          .operands = "SIZES",
          .operands_help = kSizesHelp,
          .options = {{{algorithm, kLimitSteps, kSeed, kJson, kTimeLimit, kProgress, kUntilZero}},
                      tuning_options(),
                      board_options()},
          .examples = {"nqueens trace 4", "nqueens trace 8 --base 0 --limit 20",
                       "nqueens trace 8 --algorithm hill-climbing --seed 1"},
          .run = run_trace};
}

}  // namespace nqueens::cli
