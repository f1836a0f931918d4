#include "cli/commands/verify/whole_answer.hpp"

#include <algorithm>
#include <utility>

#include "common/board_file.hpp"
#include "common/case_control.hpp"
#include "common/case_report.hpp"
#include "common/input.hpp"
#include "common/output.hpp"
#include "common/whole_number.hpp"
#include "nqueens/error.hpp"
#include "nqueens/limits.hpp"
#include "nqueens/verify_all.hpp"

namespace nqueens::cli {
namespace {

/// Takes the size out of the operands, unless --board gives the board.
Board take_board(const Arguments& arguments, std::vector<std::string>& operands) {
  const ReadOptions notation = chosen_notation(arguments);
  if (const auto path = arguments.text(kBoard)) {
    check_one_standard_input(*path, operands.empty() ? "-" : operands.front());
    std::optional<Board> board;
    for_each_board_in(*path, notation, [&](ReadBoard& read) {
      if (board) throw Error("--all judges the answer to one board, and this is a second");
      board = std::move(read.board);
      return ExitCode::done;
    });
    return board.value_or(Board(0));
  }
  std::optional<std::uint64_t> size;
  const auto word = std::find_if(operands.begin(), operands.end(), [&](const std::string& operand) {
    return (size = parse_whole_number(operand)).has_value();
  });
  if (word != operands.end()) operands.erase(word);
  if (!size) size = notation.size;
  if (!size)
    throw Error("--all needs a size, as in ./mine | nqueens verify --all 8, or --board FILE");
  check_limits(*size, VerifyAllOptions{});
  return Board(static_cast<std::int64_t>(*size));
}

JsonFields fields_of(const AnswerReport& report) {
  const auto number = [&](const Integer& value) {
    return report.complete ? JsonValue(value.get_str()) : nullptr;
  };
  return {{"n", report.size},
          {"correct", report.complete ? JsonValue(report.correct) : nullptr},
          {"count", number(report.solutions)},
          {"listed", number(report.listed)},
          {"total", report.total ? number(*report.total) : nullptr},
          {"invalid", number(report.invalid.count)},
          {"repeated", number(report.repeated.count)},
          {"missing", number(report.missing.count)},
          {"first_invalid", report.invalid.first},
          {"first_repeated", report.repeated.first},
          {"first_missing", report.missing.first},
          {"likely_causes", report.likely_causes},
          {"complete", report.complete},
          stopped_by_field(report.stopped_by)};
}

AnswerReport judge(Input& input, const Board& board, const VerifyAllOptions& options) {
  try {
    return verify_all(input.stream(), board, options);
  } catch (const Error& error) {
    // Text that the control cut short may not read, which is not its fault.
    if (input.stopped_by()) return {.size = board.size(), .stopped_by = input.stopped_by()};
    throw error.at(input.name() + ", ");
  }
}

}  // namespace

ExitCode verify_whole_answer(const Arguments& arguments, const ReadOptions& reading) {
  std::vector<std::string> operands = arguments.operands;
  const Board board = take_board(arguments, operands);
  check_limits(board, VerifyAllOptions{});
  if (operands.size() > 1) throw Error("verify --all takes one size and one file");
  CaseControl run(arguments);
  Input input(operands.empty() ? "-" : operands.front(), run.control());
  if (input.is_terminal()) print_message("type or paste the answer; Ctrl-D ends");
  const AnswerReport report = judge(input, board, {.reading = reading, .control = run.control()});
  run.finish();
  print_case(arguments, fields_of(report),
             report.complete ? describe(report) : no_answer(report.stopped_by));
  if (!report.complete) return exit_code_for(report.stopped_by);
  return report.correct ? ExitCode::done : ExitCode::no;
}

}  // namespace nqueens::cli
