#include "nqueens/count.hpp"

#include "api/limits.hpp"
#include "cli/case_control.hpp"
#include "cli/cases.hpp"
#include "cli/count_report.hpp"
#include "cli/options.hpp"

namespace nqueens::cli {
namespace {

constexpr Option kAlgorithm =
    algorithm_option("auto|color-split|bitboard|search|recursive|iterative|permutation");
constexpr Option kUnique{"--unique", "", "Count classes under rotation and reflection"};

ExitCode run(const Arguments& arguments) {
  const Algorithm algorithm = chosen_algorithm(arguments);
  const auto check = [&](std::uint64_t size) { detail::check_exhaustive_size(size, algorithm); };
  return for_each_board(arguments, check, [&](const Board& board) {
    CaseControl run(arguments, "nqueens estimate gives an approximate count in seconds");
    const CountResult result =
        count(board,
              {.algorithm = algorithm, .unique = arguments.has(kUnique), .control = run.control()});
    return print_count(arguments, board.size(), result, run.finish());
  });
}

const CommandEntry kEntry(
    10, {.name = "count",
         .summary = "Count the solutions exactly",
         .operands = "SIZES",
         .operands_help = kSizesHelp,
         .options = {{kAlgorithm, kUnique, kJson}, control_options(), case_options()},
         .examples = {"nqueens count 4..12", "nqueens count 8 --unique"},
         .run = run});

}  // namespace
}  // namespace nqueens::cli
