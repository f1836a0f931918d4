#include "nqueens/solve.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "cli/commands.hpp"
#include "cli/method_options.hpp"
#include "cli/solution_printer.hpp"
#include "common/case_control.hpp"
#include "common/case_report.hpp"
#include "common/cases.hpp"
#include "common/options.hpp"
#include "common/output.hpp"
#include "common/rule_options.hpp"
#include "nqueens/construct.hpp"
#include "nqueens/error.hpp"

namespace nqueens::cli {
namespace {

class Solver {
 public:
  explicit Solver(const Arguments& arguments)
      : arguments_(arguments),
        printer_(arguments, SolutionPrinter::PerCase::at_most_one),
        options_{.algorithm = chosen_algorithm(arguments),
                 .seed = arguments.whole_number(kSeed),
                 .tuning = chosen_tuning(arguments)} {
    if (options_.algorithm == Algorithm::local_search ||
        std::ranges::count(kFallible, options_.algorithm) > 0)
      options_.seed = chosen_seed(arguments);
  }

  void check(const Extent& problem) const {
    check_limits(problem, printer_.options());
    if (!streams(problem)) {
      check_limits(problem, options_);
    } else if (problem.size > max_construct_size) {
      throw Error(fmt::format("size {} is past the limit of {}", problem.size, max_construct_size));
    }
  }

  ExitCode answer(const variants::ReadProblem& read) {
    const variants::Problem& board = read.problem;
    if (streams(board)) return stream(board.shape().rows);
    CaseControl run(arguments_, "--time-limit sets when to give up");
    printer_.begin(board);
    const SolveResult result = solve(board, run.controlling(options_));
    const double seconds = run.finish();
    if (result.outcome == Outcome::solved) printer_.print(result.placement);
    return end(result, seconds, &read);
  }

  ExitCode stream(std::int64_t size) {
    CaseControl run(arguments_);
    Control control = run.control();
    if (output().is_terminal()) control.progress = nullptr;  // a bar would break into the line
    printer_.begin(size);
    const auto print = [&](std::span<const std::int64_t> columns) {
      printer_.print_rows(columns);
      return true;
    };
    const ConstructResult result = construct(size, print, control);
    const Outcome if_it_exists = result.complete ? Outcome::solved : Outcome::unknown;
    return end({.outcome = result.exists ? if_it_exists : Outcome::none,
                .algorithm = Algorithm::construct,
                .stopped_by = result.stopped_by},
               run.finish());
  }

 private:
  /// Whether it is solved without holding its solution.
  bool streams(const Extent& problem) const {
    return !problem.variant && algorithm_for(problem, options_) == Algorithm::construct;
  }

  /// A construction has no board.
  ExitCode end(const SolveResult& result, double seconds,
               const variants::ReadProblem* read = nullptr) {
    constexpr std::array kOutcomes = {"solved", "none", "unknown"};
    const bool none = result.outcome == Outcome::none;
    JsonFields fields = {
        {"outcome", std::string(kOutcomes.at(static_cast<std::size_t>(result.outcome)))},
        {"algorithm", std::string(name(result.algorithm))}};
    if (result.algorithm == Algorithm::search ||
        std::ranges::count(kSystematic, result.algorithm) > 0)
      fields.emplace_back("nodes", std::to_string(result.nodes));
    if (result.tries > 0)
      fields.insert(fields.end(), {{"tries", std::to_string(result.tries)},
                                   {"steps", std::to_string(result.nodes)}});
    if (options_.seed) fields.emplace_back("seed", std::to_string(*options_.seed));
    fields.emplace_back("seconds", seconds);
    fields = with_ending(std::move(fields), result.stopped_by);
    const std::string reason =
        none && read != nullptr ? explain_none(arguments_, *read, fields) : "";
    printer_.end(fields, none ? "none" : result.stopped_by ? no_answer(result.stopped_by) : "");
    print_hint(arguments_, reason);
    return none ? ExitCode::no : exit_code_for(result.stopped_by);
  }

  const Arguments& arguments_;
  SolutionPrinter printer_;
  SolveOptions options_;
};

ExitCode run_solve(const Arguments& arguments) {
  Solver solver(arguments);
  return for_each_problem(arguments, std::bind_front(&Solver::check, &solver),
                          std::bind_front(&Solver::answer, &solver),
                          std::bind_front(&Solver::stream, &solver));
}

}  // namespace

Command solve_command() {
  using enum Algorithm;
  const Option algorithm = algorithm_option(
      joined({{automatic, construct, local_search, search}, kSystematic, kFallible}));
  return {.name = "solve",
          .summary = "Find one solution, or prove that there is none",
          .operands = "SIZES",
          .operands_help = kShapesHelp,
          .options = {{{algorithm, kSeed, kUntilZero}},
                      printer_options(),
                      control_options(),
                      tuning_options(),
                      rule_options(),
                      board_options()},
          .examples = {"nqueens solve 1e6", "nqueens solve 12 --seed 7 --format grid",
                       "echo a1 b5 | nqueens solve --board -", "nqueens solve 1001 --piece amazon"},
          .run = run_solve};
}

}  // namespace nqueens::cli
