#include "nqueens/count.hpp"

#include "api/limits.hpp"
#include "cli/case_control.hpp"
#include "cli/cases.hpp"
#include "cli/job_options.hpp"
#include "cli/options.hpp"
#include "cli/plan_report.hpp"
#include "nqueens/error.hpp"

namespace nqueens::cli {
namespace {

constexpr Option kAlgorithm =
    algorithm_option("auto|color-split|bitboard|search|recursive|iterative|permutation");
constexpr Option kUnique{"--unique", "", "Count classes under rotation and reflection"};
constexpr Option kPlan{"--plan", "",
                       "Predict the core-hours and memory, from a few seconds of work"};

void check_options(const Arguments& arguments, const detail::JobOptions& job) {
  arguments.refuse_together(kUnique, {kCheckpoint});
  arguments.refuse_together(kPlan, {kCheckpoint});
  for (const Option& option : {kCheckpoint, kPlan}) {
    if (arguments.has(option)) detail::check_color_split(chosen_algorithm(arguments), option.name);
  }
  if (arguments.has(kPlan) && job.device != Device::cpu) {
    throw Error("--plan predicts the time on CPU cores only; leave out --device");
  }
}

ExitCode run(const Arguments& arguments) {
  const Algorithm algorithm = chosen_algorithm(arguments);
  const detail::JobOptions job = chosen_job(arguments);
  check_options(arguments, job);
  const auto check = [&](std::uint64_t size) { detail::check_exhaustive_size(size, algorithm); };
  return for_each_board(arguments, check, [&](const Board& board) {
    if (arguments.has(kPlan)) return print_plan(arguments, board);
    CaseControl run(
        arguments,
        job.checkpoint ? "" : "--checkpoint saves the work, and nqueens estimate takes seconds");
    const CountResult result = job.checkpoint ? detail::run_job(board, job, run.control())
                                              : count(board, {.algorithm = algorithm,
                                                              .unique = arguments.has(kUnique),
                                                              .device = job.device,
                                                              .control = run.control()});
    return print_job(arguments, board.size(), result, run.finish());
  });
}

const CommandEntry kEntry(
    10, {.name = "count",
         .summary = "Count the solutions exactly",
         .operands = "SIZES",
         .operands_help = kSizesHelp,
         .options = {{kAlgorithm, kUnique, kJson, kCheckpoint, kPart, kPlan, kDevice},
                     control_options(),
                     case_options()},
         .examples = {"nqueens count 4..12", "nqueens count 8 --unique",
                      "nqueens count 22 --checkpoint q22-{part}.db --part 1/2"},
         .run = run});

}  // namespace
}  // namespace nqueens::cli
