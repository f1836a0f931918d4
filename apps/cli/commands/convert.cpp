#include <utility>

#include "cli/commands.hpp"
#include "cli/solution_printer.hpp"
#include "common/case_report.hpp"
#include "common/cases.hpp"
#include "common/options.hpp"
#include "common/output.hpp"
#include "common/rule_options.hpp"
#include "nqueens/error.hpp"
#include "nqueens/limits.hpp"
#include "nqueens/variants.hpp"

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
  const auto check = [&](const auto& size_or_problem) { check_limits(size_or_problem, options); };
  return for_each_problem(arguments, check, [&](const variants::ReadProblem& read) {
    const std::string text = to_text(read.problem, options);
    if (!std::exchange(is_first, false) && !arguments.has(kJson)) {
      if (is_model)
        throw Error("a solver takes one board a file; convert each alone, or use --json");
      if (takes_several_lines(options.format)) output().line("");
    }
    if (arguments.has(kJson)) {
      output().line(json_object(problem_fields(read.problem, {{"text", text}})));
    } else {
      output().line(text);
    }
    return ExitCode::done;
  });
}

}  // namespace

Command convert_command() {
  return {
      .name = "convert",
      .summary = "Write boards in another notation, or as a model for another solver",
      .operands = "SIZES",
      .operands_help = "of empty boards, in place of --board",
      .options = {{{kBoardFormat, kSeparator, kJson, kUntilZero}}, rule_options(), board_options()},
      .examples = {"echo 2 4 1 3 | nqueens convert --board - --format rows",
                   "nqueens convert --board puzzle.txt --format dimacs > puzzle.cnf"},
      .run = run_convert};
}

}  // namespace nqueens::cli
