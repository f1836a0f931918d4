#include "cli/commands/verify/whole_answer.hpp"

#include <utility>

#include "common/board_file.hpp"
#include "common/case_control.hpp"
#include "common/case_report.hpp"
#include "common/input.hpp"
#include "common/output.hpp"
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

JsonFields fields_of(const AnswerReport& report) {
  const auto number = [&](const Integer& value) {
    return report.complete ? JsonValue(value.get_str()) : nullptr;
  };
  return with_ending({{"correct", report.complete ? JsonValue(report.correct) : nullptr},
                      {"count", number(report.solutions)},
                      {"listed", number(report.listed)},
                      {"total", report.total ? number(*report.total) : nullptr},
                      {"invalid", number(report.invalid.count)},
                      {"repeated", number(report.repeated.count)},
                      {"missing", number(report.missing.count)},
                      {"lacks_list", report.lacks_list},
                      {"lacks_total", report.lacks_total},
                      {"first_invalid", report.invalid.first},
                      {"first_repeated", report.repeated.first},
                      {"first_missing", report.missing.first},
                      {"likely_causes", report.likely_causes}},
                     report.stopped_by);
}

AnswerReport judge(Input& input, const variants::Problem& board, const VerifyAllOptions& options) {
  try {
    return verify_all(input.stream(), board, options);
  } catch (const Error& error) {
    // Text that the control cut short may not read, which is not its fault.
    if (input.stopped_by()) return {.stopped_by = input.stopped_by()};
    throw error.at(input.name() + ", ");
  }
}

}  // namespace

ExitCode verify_whole_answer(const Arguments& arguments, std::vector<std::string> operands,
                             const Reading& of_board, const ReadOptions& of_answer) {
  const variants::Problem board = take_board(arguments, operands, of_board);
  check_limits(board, VerifyAllOptions{});
  if (operands.size() > 1) throw Error("verify --all takes one size and one file");
  CaseControl run(arguments);
  Input input(operands.empty() ? "-" : operands.front(), run.control());
  if (input.is_terminal()) print_message("type or paste the answer; Ctrl-D ends");
  const AnswerReport report =
      judge(input, board,
            {.reading = of_answer,
             .control = run.control(),
             .required = required_named(arguments.text(kRequire).value_or("either"))});
  run.finish();
  print_case(arguments, problem_fields(board, fields_of(report)),
             report.complete ? describe(report) : no_answer(report.stopped_by));
  if (!report.complete) return exit_code_for(report.stopped_by);
  return report.correct ? ExitCode::done : ExitCode::no;
}

}  // namespace nqueens::cli
