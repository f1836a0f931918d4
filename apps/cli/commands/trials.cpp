#include "nqueens/trials.hpp"

#include <fmt/format.h>

#include <array>
#include <utility>

#include "cli/chart.hpp"
#include "cli/commands.hpp"
#include "cli/method_options.hpp"
#include "common/case_control.hpp"
#include "common/case_report.hpp"
#include "common/cases.hpp"
#include "common/options.hpp"
#include "common/output.hpp"

namespace nqueens::cli {
namespace {

const Option kRuns{"--runs", "K", "Tries of each method on each size (default 1000)"};

class TrialPrinter {
 public:
  explicit TrialPrinter(const Arguments& arguments) : format_(chosen_results_format(arguments)) {}

  void print(int size, const TrialOptions& options, const TrialResult& result, double seconds) {
    const std::string_view method = name(options.algorithm);
    const double share = static_cast<double>(result.solved) /
                         static_cast<double>(std::max<std::uint64_t>(result.runs, 1));
    const auto mean = [&](std::optional<double> steps) {
      return steps ? fmt::format("{:.2f}", *steps) : format_ == "csv" ? "" : "-";
    };
    if (format_ == "json") {
      const auto or_null = [](std::optional<double> steps) {
        return steps ? JsonValue(*steps) : nullptr;
      };
      output().line(
          json_object(with_ending({{"n", size},
                                   {"algorithm", std::string(method)},
                                   {"runs", static_cast<std::int64_t>(result.runs)},
                                   {"solved", static_cast<std::int64_t>(result.solved)},
                                   {"low", result.low},
                                   {"high", result.high},
                                   {"steps_when_solved", or_null(result.steps_when_solved)},
                                   {"steps_when_stuck", or_null(result.steps_when_stuck)},
                                   {"seed", std::to_string(options.seed)},
                                   {"seconds", seconds}},
                                  result.stopped_by)));
    } else if (format_ == "csv") {
      if (std::exchange(is_first_, false))
        output().line(
            "n,algorithm,runs,solved,low,high,steps_when_solved,steps_when_stuck,seconds");
      output().line(fmt::format("{},{},{},{},{:.6f},{:.6f},{},{},{:.6f}", size, method, result.runs,
                                result.solved, result.low, result.high,
                                mean(result.steps_when_solved), mean(result.steps_when_stuck),
                                seconds));
    } else if (format_ == "table") {
      constexpr std::string_view kRow = "{:>4}  {:<13} {:>8} {:>8} {:>18} {:>18} {:>17}";
      if (std::exchange(is_first_, false))
        output().line(fmt::format(kRow, "n", "algorithm", "runs", "solved", "95% interval",
                                  "steps when solved", "steps when stuck"));
      output().line(
          fmt::format(kRow, size, method, result.runs,
                      result.runs > 0 ? fmt::format("{:.2f}%", 100 * share) : "-",
                      fmt::format("{:.2f}% to {:.2f}%", 100 * result.low, 100 * result.high),
                      mean(result.steps_when_solved), mean(result.steps_when_stuck)));
    }
    panels_[0].values[options.algorithm][size] = 100 * share;
    panels_[1].values[options.algorithm][size] = result.steps_when_solved.value_or(0);
    output().flush();
  }

  void end() const {
    if (format_ == "svg")
      output().write(chart_of("How often one try finds an N-queens solution", panels_));
  }

 private:
  std::string format_;
  bool is_first_ = true;
  std::array<ChartPanel, 2> panels_ = {{{"Tries that succeed", "Percent, on a log scale"},
                                        {"Steps of those tries", "The mean, on a log scale"}}};
};

ExitCode run_trials_command(const Arguments& arguments) {
  const std::vector<Algorithm> algorithms = chosen_algorithms(arguments, kFallible);
  const std::uint64_t seed = chosen_seed(arguments);
  std::vector<TrialOptions> methods;
  methods.reserve(algorithms.size());
  for (const Algorithm algorithm : algorithms)
    methods.push_back({algorithm, arguments.whole_number(kRuns).value_or(TrialOptions().runs), seed,
                       chosen_tuning(arguments, algorithm, algorithms)});
  const auto check = [&](const Extent& problem) {
    for (const TrialOptions& options : methods) check_limits(problem, options);
  };
  TrialPrinter printer(arguments);
  const ExitCode code = for_each_problem(arguments, check, [&](const variants::ReadProblem& read) {
    ExitCode highest = ExitCode::done;
    for (const TrialOptions& options : methods) {
      CaseControl run(arguments, "--runs sets how many there are");
      const TrialResult result = run_trials(read.problem, run.controlling(options));
      if (result.stopped_by == StoppedBy::interrupt) return ExitCode::interrupted;
      printer.print(read.problem.shape().rows, options, result, run.finish());
      highest = std::max(highest, exit_code_for(result.stopped_by));
    }
    return highest;
  });
  printer.end();
  return code;
}

}  // namespace

Command trials_command() {
  return {
      .name = "trials",
      .summary = "Measure how often a method that can fail succeeds, and in how many steps",
      .operands = "SIZES",
      .operands_help = kSizesHelp,
      .options = {{{algorithms_option(kFallible), kRuns, kSeed, kResultsFormat, kJson, kUntilZero}},
                  control_options(),
                  tuning_options(),
                  board_options()},
      .examples = {"nqueens trials 8 --algorithm hill-climbing --sideways 100 --runs 10000",
                   "nqueens trials 4..12 --runs 100 --format svg > trials.svg"},
      .run = run_trials_command};
}

}  // namespace nqueens::cli
