#include "nqueens/estimate.hpp"

#include "cli/commands.hpp"
#include "common/case_control.hpp"
#include "common/case_report.hpp"
#include "common/cases.hpp"
#include "common/options.hpp"
#include "nqueens/limits.hpp"

namespace nqueens::cli {
namespace {

const Option kError{"--error", "E",
                    "The standard error of ln(count) to reach; 0.01 is about 1% (default: "
                    "what takes seconds)"};

/// The numbers are null if no solution was met, as is the logarithm of an exact 0.
JsonFields estimate_fields(int size, const EstimateResult& result) {
  const Estimate estimate = result.estimate.value_or(Estimate{});
  const EstimateDigits digits = digits_of(estimate);
  const auto if_known = [&](const JsonValue& value) { return result.estimate ? value : nullptr; };
  return {{"n", size},
          {"count", if_known(digits.count)},
          {"low", if_known(digits.low)},
          {"high", if_known(digits.high)},
          {"ln_count", if_known(estimate.ln_count)},
          {"ln_std_error", if_known(estimate.ln_std_error)},
          {"exact", estimate.exact},
          {"reliable", estimate.reliable},
          {"complete", result.complete},
          {"roots", static_cast<std::int64_t>(result.roots)},
          stopped_by_field(result.stopped_by)};
}

ExitCode answer(const Arguments& arguments, const Board& board, const EstimateOptions& options) {
  CaseControl run(arguments, "twice the --error takes a quarter of the time");
  const EstimateResult result = estimate(board, run.controlling(options));
  run.finish();
  print_case(arguments, estimate_fields(board.size(), result),
             result.estimate ? describe(*result.estimate) : no_answer(result.stopped_by));
  if (result.stopped_by == StoppedBy::time) {
    print_hint(arguments, "the time limit ended the estimate");
  } else if (result.stopped_by == StoppedBy::limit) {
    print_hint(arguments, "no solution was met; solve can tell whether there is one");
  } else if (result.complete && result.estimate && !result.estimate->reliable) {
    print_hint(arguments, "a smaller --error gives an interval that can be trusted");
  }
  return exit_code_for(result.stopped_by);
}

ExitCode run_estimate(const Arguments& arguments) {
  const EstimateOptions options{.error = arguments.positive_number(kError),
                                .seed = chosen_seed(arguments)};
  return for_each_board(
      arguments, [&](std::uint64_t size) { check_limits(size, options); },
      [&](const Board& board) { return answer(arguments, board, options); });
}

}  // namespace

Command estimate_command() {
  return {.name = "estimate",
          .summary = "Estimate the number of solutions, with a 95% interval",
          .operands = "SIZES",
          .operands_help = kSizesHelp,
          .options = {{{kError, kSeed, kJson, kUntilZero}}, control_options(), board_options()},
          .examples = {"nqueens estimate 100", "nqueens estimate 30 --error 0.001"},
          .run = run_estimate};
}

}  // namespace nqueens::cli
