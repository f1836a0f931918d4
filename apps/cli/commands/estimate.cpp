#include "nqueens/estimate.hpp"

#include "api/estimate_limits.hpp"
#include "cli/case_control.hpp"
#include "cli/cases.hpp"
#include "cli/estimate_report.hpp"
#include "cli/interrupt.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"

namespace nqueens::cli {
namespace {

constexpr Option kError{"--error", "E",
                        "The standard error of ln(count) to reach; 0.01 is about 1% (default: "
                        "what takes seconds)"};

std::string_view hint_for(const EstimateResult& result, bool stopped) {
  if (stopped) return "the time limit ended the estimate";
  if (!result.estimate) return "no solution was met; solve can tell whether there is one";
  return result.estimate->reliable ? "" : "a smaller --error gives an interval that can be trusted";
}

ExitCode answer(const Arguments& arguments, const Board& board, EstimateOptions options) {
  CaseControl run(arguments, "twice the --error takes a quarter of the time");
  options.control = run.control();
  const EstimateResult result = estimate(board, options);
  run.finish();

  const bool interrupted = !result.complete && interrupt_token().stop_requested();
  if (interrupted && !result.estimate) return ExitCode::interrupted;
  output().line(arguments.has(kJson) ? json_object(estimate_fields(board.size(), result))
                                     : describe_estimate(result));
  if (interrupted) return ExitCode::interrupted;

  const auto deadline = options.control.deadline;
  const bool stopped = !result.complete && deadline && std::chrono::steady_clock::now() >= deadline;
  if (const auto hint = hint_for(result, stopped); !hint.empty() && wants_hints(arguments)) {
    output().flush();
    print_message(hint);
  }
  return result.complete ? ExitCode::done : ExitCode::incomplete;
}

ExitCode run(const Arguments& arguments) {
  const EstimateOptions options{.error = arguments.positive_number(kError),
                                .seed = chosen_seed(arguments)};
  return for_each_board(
      arguments, [](std::uint64_t size) { detail::check_estimate_size(size); },
      [&](const Board& board) { return answer(arguments, board, options); });
}

const CommandEntry kEntry(50,
                          {.name = "estimate",
                           .summary = "Estimate the number of solutions, with a 95% interval",
                           .operands = "SIZES",
                           .operands_help = kSizesHelp,
                           .options = {{kError, kSeed, kJson}, control_options(), case_options()},
                           .examples = {"nqueens estimate 100",
                                        "nqueens estimate 30 --error 0.001"},
                           .run = run});

}  // namespace
}  // namespace nqueens::cli
