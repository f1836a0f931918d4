#include "common/cases.hpp"

#include "nqueens/error.hpp"

namespace nqueens::cli {

ExitCode for_each_case(const Arguments& arguments, const SizeCheck& check,
                       const std::function<ExitCode(std::uint64_t)>& answer_size,
                       const std::function<ExitCode(const ReadBoard&)>& answer_board) {
  if (const auto path = arguments.text(kBoard)) {
    if (!arguments.operands.empty()) {
      throw Error("--board takes the place of sizes; leave them out, or use --size N");
    }
    arguments.refuse_together(kBoard, {kUntilZero});
    return for_each_board_in(*path, chosen_notation(arguments), answer_board);
  }
  refuse_notation_options(arguments);
  return for_each_size(arguments, check, answer_size);
}

ExitCode for_each_board(const Arguments& arguments, const SizeCheck& check,
                        const std::function<ExitCode(const Board&)>& answer) {
  return for_each_case(
      arguments, check,
      [&](std::uint64_t size) { return answer(Board(static_cast<std::int64_t>(size))); },
      [&](const ReadBoard& read) { return answer(read.board); });
}

}  // namespace nqueens::cli
