#include "cli/commands.hpp"
#include "cli/problem_printer.hpp"
#include "common/cases.hpp"
#include "common/rule_options.hpp"
#include "nqueens/limits.hpp"

namespace nqueens::cli {
namespace {

ExitCode run_convert(const Arguments& arguments) {
  ProblemPrinter printer(arguments);
  const auto check = [&](const auto& size_or_problem) {
    check_limits(size_or_problem, printer.options());
  };
  return for_each_problem(arguments, check, [&](const variants::ReadProblem& read) {
    printer.print(read.problem);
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
      .options = {ProblemPrinter::option_group(), {{kUntilZero}}, rule_options(), board_options()},
      .examples = {"echo 2 4 1 3 | nqueens convert --board - --format rows",
                   "nqueens convert --board puzzle.txt --format dimacs > puzzle.cnf"},
      .run = run_convert};
}

}  // namespace nqueens::cli
