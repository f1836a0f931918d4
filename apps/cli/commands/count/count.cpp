#include "nqueens/count.hpp"

#include <utility>

#include "cli/commands.hpp"
#include "cli/commands/count/by_square.hpp"
#include "cli/commands/count/plan_report.hpp"
#include "cli/method_options.hpp"
#include "common/case_control.hpp"
#include "common/cases.hpp"
#include "common/job_options.hpp"
#include "common/options.hpp"
#include "common/rule_options.hpp"
#include "nqueens/checkpoint.hpp"
#include "nqueens/error.hpp"

namespace nqueens::cli {
namespace {

const Option kUnique{"--unique", "", "Count classes under rotation and reflection"};
const Option kPlan{"--plan", "", "Predict the core-hours and memory, from a few seconds of work"};
const Option kBySquare{"--by-square", "", "Count the solutions through each square"};
const Option kCountFormat{"--format",
                          "F",
                          "Put the size before each count, or draw --by-square as a heat map",
                          {"bfile", "svg"}};

CountResult run_job(const variants::Problem& problem, const JobOptions& job,
                    const CountOptions& options) {
  if (!job.checkpoint) return count(problem, options);
  if (!job.part) return count_with_checkpoint(problem, *job.checkpoint, options);
  const PartResult result = count_part(problem, *job.checkpoint, *job.part, options);
  return {.complete = result.complete,
          .algorithm = result.algorithm,
          .stopped_by = result.stopped_by,
          .scheme = result.scheme};
}

/// Empty for a plain count.
std::string chosen_count_format(const Arguments& arguments) {
  arguments.refuse_together(kCountFormat, {kJson, kPlan});
  std::string format = arguments.text(kCountFormat).value_or("");
  if (format == "svg" && !arguments.has(kBySquare)) {
    throw Error("--format svg draws the counts of --by-square; add that");
  }
  if (format == "bfile" && arguments.has(kBySquare)) {
    throw Error("--format bfile cannot be used with --by-square; leave one out");
  }
  return format;
}

ExitCode run_count(const Arguments& arguments) {
  const JobOptions job = chosen_job(arguments);
  arguments.refuse_together(kCheckpoint, {kUnique, kPlan});
  arguments.refuse_together(kBySquare, {kUnique, kPlan, kCheckpoint});
  const std::string format = chosen_count_format(arguments);
  const CountOptions chosen{.algorithm = chosen_algorithm(arguments),
                            .unique = arguments.has(kUnique),
                            .device = job.device,
                            .scheme = job.scheme};

  bool is_first = true;
  return for_each_problem(arguments, limits_of(chosen), [&](const variants::ReadProblem& read) {
    const variants::Problem& problem = read.problem;
    if (arguments.has(kPlan)) return print_plan(arguments, problem, chosen);
    if (arguments.has(kBySquare)) {
      return print_by_square(arguments, problem, chosen,
                             format == "svg" ? SquareFormat::heat_map : SquareFormat::table,
                             std::exchange(is_first, false));
    }
    const bool has_advice = !job.checkpoint && problem.classic() != nullptr;
    CaseControl run(
        arguments,
        has_advice ? "--checkpoint saves the work, and nqueens estimate takes seconds" : "");
    const CountResult result = run_job(problem, job, run.controlling(chosen));
    return print_job(arguments, problem, result, run.finish(),
                     format == "bfile" ? name(problem.shape()) + ' ' : "");
  });
}

}  // namespace

Command count_command() {
  using enum Algorithm;
  const Option algorithm =
      algorithm_option(joined({{automatic, color_split, bitboard, search}, kSystematic}));
  return {
      .name = "count",
      .summary = "Count the solutions exactly",
      .operands = "SIZES",
      .operands_help = kShapesHelp,
      .options = {{{algorithm, kUnique, kBySquare, kCountFormat, kJson, kCheckpoint, kPart, kScheme,
                    kPlan, kDevice, kUntilZero}},
                  control_options(),
                  rule_options(),
                  board_options()},
      .examples = {"nqueens count 4..12", "nqueens count 8 --unique", "nqueens count 8 --place 5",
                   "nqueens count 8 --by-square --format svg > heat.svg",
                   "nqueens count 22 --checkpoint q22-{part}.db --part 1/2"},
      .run = run_count};
}

}  // namespace nqueens::cli
