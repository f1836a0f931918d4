#include "cli/commands.hpp"
#include "cli/problem_printer.hpp"
#include "common/cases.hpp"
#include "common/rule_options.hpp"

namespace nqueens::cli {
namespace {

ExitCode run_convert(const Arguments& arguments) {
  ProblemPrinter printer(arguments);
  const ExitCode code = for_each_problem(arguments, limits_of(printer.options()),
                                         [&](const variants::ReadProblem& read) {
                                           printer.print(read.problem);
                                           return ExitCode::done;
                                         });
  return code == ExitCode::done ? printer.finish() : code;
}

}  // namespace

Command convert_command() {
  return {
      .name = "convert",
      .summary = "Write boards in another notation, or as a model for another solver",
      .operands = "SIZES",
      .operands_help = "of empty boards; or files of boards, puzzles or a screenshot",
      .options = {ProblemPrinter::option_group(), {{kUntilZero}}, rule_options(), board_options()},
      .examples = {"echo 2 4 1 3 | nqueens convert --board - --format rows",
                   "nqueens convert --board puzzle.txt --format dimacs > puzzle.cnf",
                   "nqueens convert screenshot.png --format link"},
      .run = run_convert};
}

}  // namespace nqueens::cli
