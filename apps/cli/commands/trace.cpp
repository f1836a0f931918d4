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
const Option kSkipSteps{"--skip", "K", "Leave out the first K steps"};
const Option kDetails{"--details", "",
                      "Add the attacker's row, and the attack tests since the step before"};

struct StepStyle {
  int base = 1;
  bool has_details = false;
};

std::vector<int> numbered(PlacementView queens, int base) {
  std::vector<int> columns(queens.begin(), queens.end());
  for (int& column : columns) column += base;
  return columns;
}

std::string step_line(const SearchStep& step, StepStyle style) {
  const auto [base, has_details] = style;
  fmt::memory_buffer line;
  const fmt::appender end(line);
  line.append(name(step.kind));
  if (step.has_square()) {
    fmt::format_to(end, " {} {}", step.square.row + base, step.square.column + base);
  } else if (step.kind != SearchStep::Kind::stuck) {
    fmt::format_to(end, " {}", fmt::join(numbered(step.queens, base), " "));
  }
  if (step.attacks) fmt::format_to(end, ", attacks {}", *step.attacks);
  if (has_details && step.attacker) fmt::format_to(end, ", from row {}", *step.attacker + base);
  if (has_details) fmt::format_to(end, ", tests {}", step.attack_tests);
  line.push_back('\n');
  return fmt::to_string(line);
}

std::string step_object(const SearchStep& step, StepStyle style) {
  const auto [base, has_details] = style;
  JsonFields fields = {{"step", std::string(name(step.kind))}};
  if (step.has_square()) {
    fields.insert(fields.end(),
                  {{"row", step.square.row + base}, {"column", step.square.column + base}});
  } else if (step.kind != SearchStep::Kind::stuck) {
    fields.emplace_back(step.kind == SearchStep::Kind::solution ? "solution" : "queens",
                        numbered(step.queens, base));
  }
  if (step.attacker) fields.emplace_back("attacked_from_row", *step.attacker + base);
  if (step.attacks) fields.emplace_back("attacks", *step.attacks);
  if (has_details) fields.emplace_back("attack_tests", step.attack_tests);
  return json_object(fields);
}

ExitCode answer(const Arguments& arguments, const variants::Problem& problem,
                const TraceOptions& options) {
  check_limits(problem, options);  // before the JSON object is begun
  const std::uint64_t limit = arguments.whole_number(kLimitSteps).value_or(UINT64_MAX);
  std::uint64_t to_skip = arguments.whole_number(kSkipSteps).value_or(0);
  const StepStyle style{.base = chosen_base(arguments), .has_details = arguments.has(kDetails)};
  const bool json = arguments.has(kJson);
  CaseControl run(arguments);
  if (json) output().write(json_opening({{"n", problem.shape().rows}}, "steps") + '[');
  std::uint64_t printed = 0;
  const auto print = [&](const SearchStep& step) {
    if (to_skip > 0) {
      --to_skip;
      return true;
    }
    if (printed == limit) return false;
    if (json && printed > 0) output().write(",");
    output().write(json ? step_object(step, style) : step_line(step, style));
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
          .options = {{{algorithm, kLimitSteps, kSkipSteps, kDetails, kSeed, kJson, kTimeLimit,
                        kProgress, kUntilZero}},
                      tuning_options(),
                      board_options()},
          .examples = {"nqueens trace 4", "nqueens trace 8 --base 0 --limit 20",
                       "nqueens trace 8 --algorithm hill-climbing --seed 1"},
          .run = run_trace};
}

}  // namespace nqueens::cli
