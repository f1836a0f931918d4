#include "nqueens/verify.hpp"

#include <algorithm>
#include <utility>

#include "cli/commands.hpp"
#include "common/board_file.hpp"
#include "common/case_report.hpp"
#include "common/options.hpp"

#include "nqueens/error.hpp"

namespace nqueens::cli {
namespace {

const Option kBoardToObey{kBoard.name, "FILE",
                          "The board that all solutions must obey, or one for each"};

/// The boards of --board: one for all the solutions, or one for each.
class BoardsToObey {
 public:
  BoardsToObey(const std::string& path, const ReadOptions& options) {
    for_each_board_in(path, options, [&](ReadBoard& read) {
      boards_.push_back(std::move(read.board));
      return ExitCode::done;
    });
  }

  const Board& next() {
    if (boards_.size() != 1 && used_ == boards_.size()) refuse("more");
    return boards_[std::min(used_++, boards_.size() - 1)];
  }
  void check_all_used() const {
    if (used_ < boards_.size()) refuse("fewer");
  }

 private:
  [[noreturn]] void refuse(const std::string& comparison) const {
    throw Error("there are " + comparison + " solutions than the " +
                std::to_string(boards_.size()) + " boards of --board; give one board, or one each");
  }

  std::vector<Board> boards_;
  std::size_t used_ = 0;
};

Coordinates coordinates_of(Notation notation, int base) {
  if (notation == Notation::squares || notation == Notation::fen) return Coordinates::chess;
  return base == 0 || notation == Notation::param ? Coordinates::from_zero : Coordinates::from_one;
}

/// With --board, the options that shape a file describe that board, as in the other commands.
ReadOptions notation_of_solutions(const Arguments& arguments) {
  ReadOptions options = chosen_notation(arguments);
  if (arguments.has(kBoard)) {
    options.notation = Notation::automatic;
    options.sized = options.pairs_are_blocked = false;
    options.diagonals.reset();
  }
  options.whole_solutions = true;
  return options;
}

ExitCode run(const Arguments& arguments) {
  if (arguments.operands.size() > 1) {
    throw Error("verify takes one file; to check 2 4 1 3, write: echo 2 4 1 3 | nqueens verify");
  }
  const std::string path = arguments.operands.empty() ? "-" : arguments.operands.front();
  std::optional<BoardsToObey> to_obey;
  if (const auto board_path = arguments.text(kBoard)) {
    if (*board_path == "-" && path == "-") {
      throw Error("standard input cannot hold both the board and the solutions; name a file");
    }
    to_obey.emplace(*board_path, chosen_notation(arguments));
  }

  const ReadOptions options = notation_of_solutions(arguments);
  const ExitCode highest = for_each_board_in(path, options, [&](const ReadBoard& read) {
    const int size = read.board.size();
    const Verdict verdict = to_obey ? verify(read.board, to_obey->next()) : verify(read.board);
    const Coordinates coordinates = coordinates_of(read.notation, options.base);
    JsonFields fields = {{"n", size}, {"valid", verdict.valid()}};
    if (!verdict.valid()) fields.emplace_back("reason", reason_for(verdict, size, coordinates));
    print_case(arguments, fields, describe(verdict, size, coordinates));
    return verdict.valid() ? ExitCode::done : ExitCode::no;
  });
  if (to_obey && highest != ExitCode::interrupted) to_obey->check_all_used();
  return highest;
}

}  // namespace

Command verify_command() {
  return {.name = "verify",
          .summary = "Check solutions, and say what is wrong",
          .operands = "FILE",
          .operands_help = "solutions in any notation; standard input if none",
          .options = {{{kJson}}, board_options(kBoardToObey)},
          .examples = {"echo 2 4 1 3 | nqueens verify", "nqueens solve 1e6 | nqueens verify"},
          .run = run};
}

}  // namespace nqueens::cli
