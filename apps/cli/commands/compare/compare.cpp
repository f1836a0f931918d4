#include <algorithm>
#include <cmath>
#include <vector>

#include "cli/chart.hpp"
#include "cli/commands.hpp"
#include "cli/commands/compare/rows.hpp"
#include "cli/method_options.hpp"
#include "common/case_control.hpp"
#include "common/cases.hpp"
#include "common/options.hpp"
#include "common/output.hpp"
#include "nqueens/error.hpp"
#include "nqueens/solve.hpp"

namespace nqueens::cli {
namespace {

const Option kFirst{"--first", "",
                    "Stop at the first solution, and take in the methods that can fail"};
const Option kTimeLimitEach{kTimeLimit.name, kTimeLimit.value,
                            "Give each algorithm this long on each size (default 5)"};
constexpr const char* kDefaultTimeLimit = "5";

const std::vector kCounting =
    joined({kSystematic, {Algorithm::search, Algorithm::bitboard, Algorithm::color_split}});
const std::vector kSolving = joined({kSystematic, {Algorithm::search}, kFallible});

/// The arguments must have a seed, so that each repeat does the same work.
SolveOptions solving(const Arguments& arguments, Algorithm algorithm) {
  const bool is_random = std::ranges::count(kFallible, algorithm) > 0;
  return {.algorithm = algorithm,
          .seed = is_random ? arguments.whole_number(kSeed) : std::nullopt,
          .tuning = chosen_tuning(arguments, algorithm, chosen_algorithms(arguments, kSolving))};
}

void check_takes(const Arguments& arguments, Algorithm algorithm, const Extent& size) {
  arguments.has(kFirst) ? check_limits(size, solving(arguments, algorithm))
                        : check_limits(size, CountOptions{.algorithm = algorithm});
}

bool takes_size(const Arguments& arguments, Algorithm algorithm, const Extent& size) {
  try {
    check_takes(arguments, algorithm, size);
    return true;
  } catch (const Error&) {
    return false;
  }
}

ComparedRun time_once(const Arguments& arguments, Algorithm algorithm, int size) {
  const SolveOptions options =
      arguments.has(kFirst) ? solving(arguments, algorithm) : SolveOptions();
  CaseControl control(arguments);
  ComparedRun run{size};
  if (arguments.has(kFirst)) {
    const SolveResult first = solve(Board(size), control.controlling(options));
    run.result = {.count = first.outcome == Outcome::solved ? 1 : 0,
                  .complete = first.complete,
                  .algorithm = algorithm};
    run.result.stopped_by = first.stopped_by;
    if (first.algorithm == algorithm) run.result.nodes = to_integer(first.nodes);
  } else {
    run.result = count(Board(size), {.algorithm = algorithm, .control = control.control()});
  }
  run.seconds = control.finish();
  return run;
}

/// A short run is mostly cold caches and waking threads, so it counts as the best of a few.
ComparedRun time_well(const Arguments& arguments, Algorithm algorithm, int size) {
  constexpr int kRepeats = 4;
  constexpr double kShortSeconds = 0.01;
  ComparedRun best = time_once(arguments, algorithm, size);
  for (int i = 0; i < kRepeats && best.result.complete && best.seconds < kShortSeconds; ++i) {
    const ComparedRun again = time_once(arguments, algorithm, size);
    if (!again.result.complete) break;
    check_agreement(std::array{best, again});
    best.seconds = std::min(best.seconds, again.seconds);
  }
  return best;
}

void add_growth(ComparedRun& run, const ComparedRun& smaller) {
  const double root = 1.0 / (run.size - smaller.size);
  if (smaller.seconds > 0) run.time_growth = std::pow(run.seconds / smaller.seconds, root);
  if (run.result.nodes && smaller.result.nodes > 0) {
    run.node_growth = std::pow(run.result.nodes->get_d() / smaller.result.nodes->get_d(), root);
  }
}

ComparedRun measure(const Arguments& arguments, Algorithm algorithm, int size,
                    std::span<const ComparedRun> earlier_runs) {
  bool hopeless = !takes_size(arguments, algorithm, size);
  const ComparedRun* nearest = nullptr;
  for (const ComparedRun& earlier : earlier_runs) {
    if (earlier.result.algorithm != algorithm || earlier.size > size) continue;
    hopeless = hopeless || !earlier.result.complete;
    if (earlier.size < size && earlier.size > (nearest ? nearest->size : 0)) nearest = &earlier;
  }
  if (hopeless) return {.size = size, .result = {.algorithm = algorithm}, .skipped = true};
  ComparedRun run = time_well(arguments, algorithm, size);
  if (run.result.complete && nearest) add_growth(run, *nearest);
  return run;
}

void print_row(std::string_view format, const ComparedRun& run, bool first) {
  if (format == "table") {
    if (first) output().line(table_header());
    output().line(table_row(run));
  } else if (format == "csv") {
    if (first) output().line(csv_header());
    output().line(csv_row(run));
  } else if (format == "json") {
    output().line(json_row(run));
  }
  output().flush();
}

std::string growth_chart(std::span<const ComparedRun> runs, bool to_first) {
  const auto reference = [&](double unit) { return to_first ? std::nullopt : std::optional(unit); };
  std::array<ChartPanel, 2> panels = {
      {{"Nodes",
        to_first ? "Log scale; steps, for the methods that can fail"
                 : "Log scale; the textbook methods",
        reference(1)},
       {"Seconds", to_first ? "Log scale" : "Log scale; n³ and n! at one nanosecond a step",
        reference(1e-9)}}};
  for (const ComparedRun& run : runs) {
    if (!run.result.complete) continue;
    panels[0].values[run.result.algorithm][run.size] = run.result.nodes.value_or(0).get_d();
    panels[1].values[run.result.algorithm][run.size] = run.seconds;
  }
  return chart_of(to_first ? "The cost of a first N-queens solution"
                           : "How the cost of counting N-queens solutions grows",
                  panels);
}

ExitCode run_compare(const Arguments& given) {
  const std::string format = chosen_results_format(given);
  Arguments arguments = given;
  arguments.values.emplace(kTimeLimit.name, kDefaultTimeLimit);
  arguments.values.emplace(kSeed.name, std::to_string(chosen_seed(given)));
  const std::vector<Algorithm> algorithms =
      chosen_algorithms(given, given.has(kFirst) ? kSolving : kCounting);
  for (const Option& option : tuning_options().options) {
    if (given.has(option) && !given.has(kFirst))
      throw Error(std::string(option.name) + " is for --first; leave it out");
  }
  for (const Algorithm algorithm : algorithms) check_takes(arguments, algorithm, 1);
  const auto check = [&](const Extent& size) {
    if (std::ranges::none_of(algorithms,
                             [&](Algorithm each) { return takes_size(arguments, each, size); }))
      check_takes(arguments, algorithms.back(), size);
  };

  std::vector<ComparedRun> runs;
  const ExitCode code = for_each_problem(arguments, check, [&](const variants::ReadProblem& read) {
    const int size = read.problem.classic_for("compare").size();
    bool counted = false;
    for (const Algorithm algorithm : algorithms) {
      const ComparedRun latest = measure(arguments, algorithm, size, runs);
      if (latest.result.stopped_by == StoppedBy::interrupt) return ExitCode::interrupted;
      print_row(format, latest, runs.empty());
      runs.push_back(latest);
      counted = counted || latest.result.complete;
    }
    check_agreement(std::span(runs).last(algorithms.size()));
    return counted ? ExitCode::done : ExitCode::incomplete;
  });
  if (format == "svg") output().write(growth_chart(runs, given.has(kFirst)));
  return code;
}

}  // namespace

Command compare_command() {
  return {
      .name = "compare",
      .summary = "Measure the methods on a count or a first solution, and check that they agree",
      .operands = "SIZES",
      .operands_help = kSizesHelp,
      .options = {{{kFirst, algorithms_option(joined({kCounting, kFallible})), kSeed,
                    kResultsFormat, kJson, kThreads, kTimeLimitEach, kProgress, kUntilZero}},
                  tuning_options()},
      .examples = {"nqueens compare 4..12", "nqueens compare 4..25 --first",
                   "nqueens compare 4..16 --format svg > growth.svg"},
      .run = run_compare};
}

}  // namespace nqueens::cli
