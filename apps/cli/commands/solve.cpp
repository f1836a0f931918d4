#include "api/solve.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include "cli/case_control.hpp"
#include "cli/cases.hpp"
#include "cli/interrupt.hpp"
#include "cli/options.hpp"
#include "cli/solution_printer.hpp"
#include "nqueens/construct.hpp"
#include "nqueens/error.hpp"

namespace nqueens::cli {
namespace {

constexpr Option kAlgorithm = algorithm_option("auto|construct|local-search|search");

class Solver {
 public:
  explicit Solver(const Arguments& arguments)
      : arguments_(arguments),
        printer_(arguments, SolutionPrinter::PerCase::at_most_one),
        options_{.algorithm = chosen_algorithm(arguments), .seed = arguments.whole_number(kSeed)} {
    if (options_.algorithm == Algorithm::local_search) options_.seed = chosen_seed(arguments);
    for_empty_boards_ = detail::solving_algorithm(true, options_);
  }

  void check(std::uint64_t size) const {
    printer_.check_size(size);
    if (for_empty_boards_ != Algorithm::construct) {
      detail::check_solve_size(size, for_empty_boards_);
    } else if (size > max_construct_size) {
      throw Error(fmt::format("size {} is past the limit of {}", size, max_construct_size));
    }
  }

  ExitCode answer(std::uint64_t size) {
    const auto signed_size = static_cast<std::int64_t>(size);
    return for_empty_boards_ == Algorithm::construct ? stream(signed_size)
                                                     : answer(Board(signed_size));
  }

  ExitCode answer(const Board& board) {
    if (board.is_empty() && for_empty_boards_ == Algorithm::construct) return stream(board.size());
    CaseControl run(arguments_, "--time-limit sets when to give up");
    printer_.begin(board);
    SolveOptions options = options_;
    options.control = run.control();
    const SolveResult result = solve(board, options);
    const double seconds = run.finish();
    if (result.outcome == Outcome::solved) printer_.print(result.placement);
    return end(result.outcome, result.algorithm, seconds);
  }

 private:
  ExitCode stream(std::int64_t size) {
    CaseControl run(arguments_);
    Control control = run.control();
    if (isatty(STDOUT_FILENO) != 0) control.progress = nullptr;  // a bar would break into the line
    printer_.begin(size);
    const auto print = [&](std::span<const std::int64_t> columns) {
      printer_.print_rows(columns);
      return true;
    };
    const ConstructResult result = construct(size, print, control);
    const Outcome if_it_exists = result.complete ? Outcome::solved : Outcome::unknown;
    return end(result.exists ? if_it_exists : Outcome::none, Algorithm::construct, run.finish());
  }

  ExitCode end(Outcome outcome, Algorithm algorithm, double seconds) {
    if (outcome == Outcome::unknown && interrupt_token().stop_requested()) {
      return ExitCode::interrupted;
    }
    const bool solved = outcome == Outcome::solved;
    const char* const failure = outcome == Outcome::none ? "none" : "unknown";
    JsonFields fields = {{"outcome", std::string(solved ? "solved" : failure)},
                         {"complete", outcome != Outcome::unknown},
                         {"algorithm", std::string(name(algorithm))}};
    if (options_.seed) fields.emplace_back("seed", std::to_string(*options_.seed));
    fields.emplace_back("seconds", seconds);
    printer_.end(fields, solved ? "" : failure);
    if (solved) return ExitCode::done;
    return outcome == Outcome::none ? ExitCode::no : ExitCode::incomplete;
  }

  const Arguments& arguments_;
  SolutionPrinter printer_;
  SolveOptions options_;
  Algorithm for_empty_boards_ = Algorithm::automatic;
};

ExitCode run(const Arguments& arguments) {
  Solver solver(arguments);
  const auto answer = [&](const auto& size_or_board) { return solver.answer(size_or_board); };
  return for_each_case(
      arguments, [&](std::uint64_t size) { solver.check(size); }, answer, answer);
}

const CommandEntry kEntry(
    30, {.name = "solve",
         .summary = "Find one solution, or prove that there is none",
         .operands = "SIZES",
         .operands_help = kSizesHelp,
         .options = {{kAlgorithm, kSeed}, printer_options(), control_options(), case_options()},
         .examples = {"nqueens solve 1e6", "nqueens solve 12 --seed 7 --format grid",
                      "echo a1 b5 | nqueens solve --board -"},
         .run = run});

}  // namespace
}  // namespace nqueens::cli
