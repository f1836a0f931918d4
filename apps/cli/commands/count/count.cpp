#include "nqueens/count.hpp"

#include "cli/commands.hpp"
#include "cli/commands/count/plan_report.hpp"
#include "common/case_control.hpp"
#include "common/cases.hpp"
#include "common/job_options.hpp"
#include "common/options.hpp"
#include "nqueens/checkpoint.hpp"
#include "nqueens/limits.hpp"

namespace nqueens::cli {
namespace {

const Option kUnique{"--unique", "", "Count classes under rotation and reflection"};
const Option kPlan{"--plan", "", "Predict the core-hours and memory, from a few seconds of work"};

CountResult run_job(const Board& board, const JobOptions& job, const CountOptions& options) {
  if (!job.checkpoint) return count(board, options);
  if (!job.part) return count_with_checkpoint(board, *job.checkpoint, options);
  const PartResult result = count_part(board, *job.checkpoint, *job.part, options);
  return {
      .complete = result.complete, .algorithm = result.algorithm, .stopped_by = result.stopped_by};
}

ExitCode run_count(const Arguments& arguments) {
  const JobOptions job = chosen_job(arguments);
  arguments.refuse_together(kCheckpoint, {kUnique, kPlan});
  const CountOptions chosen{.algorithm = chosen_algorithm(arguments),
                            .unique = arguments.has(kUnique),
                            .device = job.device};
  const auto check = [&](std::uint64_t size) { check_limits(size, chosen); };

  return for_each_board(arguments, check, [&](const Board& board) {
    if (arguments.has(kPlan)) return print_plan(arguments, board, chosen);
    CaseControl run(
        arguments,
        job.checkpoint ? "" : "--checkpoint saves the work, and nqueens estimate takes seconds");
    const CountResult result = run_job(board, job, run.controlling(chosen));
    return print_job(arguments, board.size(), result, run.finish());
  });
}

}  // namespace

Command count_command() {
  using enum Algorithm;
  const Option algorithm = algorithm_option(
      {automatic, color_split, bitboard, search, recursive, iterative, permutation});
  return {.name = "count",
          .summary = "Count the solutions exactly",
          .operands = "SIZES",
          .operands_help = kSizesHelp,
          .options = {{{algorithm, kUnique, kJson, kCheckpoint, kPart, kPlan, kDevice, kUntilZero}},
                      control_options(),
                      board_options()},
          .examples = {"nqueens count 4..12", "nqueens count 8 --unique",
                       "nqueens count 22 --checkpoint q22-{part}.db --part 1/2"},
          .run = run_count};
}

}  // namespace nqueens::cli
