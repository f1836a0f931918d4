#include "cli/commands/verify/whole_answer.hpp"

#include <utility>

#include "cli/answer_report.hpp"
#include "common/board_file.hpp"
#include "common/case_report.hpp"
#include "common/whole_number.hpp"
#include "nqueens/error.hpp"
#include "nqueens/variants.hpp"

namespace nqueens::cli {
namespace {

/// Takes the size out of the operands, unless --board gives the board.
variants::Problem take_board(const Arguments& arguments, std::vector<std::string>& operands,
                             const Reading& reading) {
  if (has_problem_files(arguments)) {
    check_one_standard_input(arguments, operands.empty() ? "-" : operands.front());
    std::optional<variants::Problem> board;
    for_each_problem_in_files(arguments, reading, [&](variants::ReadProblem& read) {
      if (board) throw Error("--all judges the answer to one board, and this is a second");
      board = std::move(read.problem);
      return ExitCode::done;
    });
    return board.value_or(variants::Problem(0));
  }
  refuse_stars(arguments);
  for (auto operand = operands.begin(); operand != operands.end(); ++operand) {
    const auto size = parse_whole_number(*operand);
    if (!size) continue;
    operands.erase(operand);
    check_limits(*size, VerifyAllOptions{});
    return variants::Problem(static_cast<std::int64_t>(*size), reading.rules);
  }
  if (reading.shape) return variants::Problem(*reading.shape, reading.rules);
  throw Error("--all needs a size, as in ./mine | nqueens verify --all 8, or --board FILE");
}

}  // namespace

ExitCode verify_whole_answer(const Arguments& arguments, std::vector<std::string> operands,
                             const Reading& of_board, const ReadOptions& of_answer) {
  const variants::Problem board = take_board(arguments, operands, of_board);
  check_limits(board, VerifyAllOptions{});
  if (operands.size() > 1) throw Error("verify --all takes one size and one file");
  CaseControl run(arguments);
  const VerifyAllOptions options{of_answer, run.control(), chosen_requirement(arguments)};
  return print_judgement(
      arguments, operands.empty() ? "-" : operands.front(), run,
      [&](std::istream& answer) { return verify_all(answer, board, options); },
      problem_fields(board));
}

}  // namespace nqueens::cli
