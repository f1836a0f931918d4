#include <utility>

#include "cli/commands.hpp"
#include "cli/solution_printer.hpp"
#include "common/case_report.hpp"
#include "common/cases.hpp"
#include "common/options.hpp"
#include "common/output.hpp"
#include "nqueens/error.hpp"
#include "nqueens/limits.hpp"

namespace nqueens::cli {
namespace {

const Option kBoardFormat{"--format",
                          "F",
                          "The notation to write (default grid)",
                          {format_names().begin(), format_names().end()}};

ExitCode run_convert(const Arguments& arguments) {
  const WriteOptions options =
      chosen_writing(arguments, format_named(arguments.text(kBoardFormat).value_or("grid")));
  const bool is_model = options.format == Format::dimacs || options.format == Format::minizinc;
  bool is_first = true;
  const auto check = [&](std::uint64_t size) { check_limits(size, options); };
  return for_each_board(arguments, check, [&](const Board& board) {
    const std::string text = to_text(board, options);
    if (!std::exchange(is_first, false) && !arguments.has(kJson)) {
      if (is_model)
        throw Error("a solver takes one board a file; convert each alone, or use --json");
      if (takes_several_lines(options.format)) output().line("");
    }
    if (arguments.has(kJson)) {
      output().line(json_object({{"n", board.size()}, {"text", text}}));
    } else {
      output().line(text);
    }
    return ExitCode::done;
  });
}

}  // namespace

Command convert_command() {
  return {.name = "convert",
          .summary = "Write boards in another notation, or as a model for another solver",
          .operands = "SIZES",
          .operands_help = "of empty boards, in place of --board",
          .options = {{{kBoardFormat, kSeparator, kJson, kUntilZero}}, board_options()},
          .examples = {"echo 2 4 1 3 | nqueens convert --board - --format rows",
                       "nqueens convert --board puzzle.txt --format dimacs > puzzle.cnf"},
          .run = run_convert};
}

}  // namespace nqueens::cli
