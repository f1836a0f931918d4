#include "nqueens/verify.hpp"

#include <algorithm>
#include <utility>

#include "cli/commands.hpp"
#include "cli/commands/verify/whole_answer.hpp"
#include "common/board_file.hpp"
#include "common/case_report.hpp"
#include "common/options.hpp"
#include "common/rule_options.hpp"
#include "nqueens/error.hpp"
#include "nqueens/variants.hpp"

namespace nqueens::cli {
namespace {

const Option kBoardToObey{kBoard.name, "FILE",
                          "The board that all solutions must obey, or one for each"};

const Option kAll{"--all", "",
                  "Judge a whole output: all the solutions of size N, their total, or both"};

/// The boards of --board: one for all the solutions, or one for each.
class BoardsToObey {
 public:
  BoardsToObey(const std::string& path, const Reading& reading) {
    for_each_problem_in(path, reading, [&](variants::ReadProblem& read) {
      check_boards_held(boards_.size() + 1);
      boards_.push_back(std::move(read.problem));
      return ExitCode::done;
    });
  }

  /// That of the one board, if there is just one. A few queens do not show their board's size.
  std::optional<variants::Shape> shape() const {
    return boards_.size() == 1 ? std::optional(boards_.front().shape()) : std::nullopt;
  }

  const variants::Problem& next() {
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

  std::vector<variants::Problem> boards_;
  std::size_t used_ = 0;
};

/// With --board, the options that shape a file describe that board, as in the other commands.
Reading reading_of_solutions(const Arguments& arguments, Reading reading) {
  ReadOptions& options = reading.options;
  if (arguments.has(kBoard)) {
    options.notation = Notation::automatic;
    options.sized = options.pairs_are_blocked = false;
    options.diagonals.reset();
  }
  options.whole_solutions = true;
  return reading;
}

ExitCode print_verdict(const Arguments& arguments, const variants::ReadProblem& read,
                       const variants::Problem* to_obey) {
  if (read.outcome != Outcome::solved) {
    const bool none = read.outcome == Outcome::none;
    const std::string word = none ? "none" : "unknown";
    print_case(arguments, {{"valid", nullptr}, {"outcome", word}}, word);
    return none ? ExitCode::no : ExitCode::incomplete;
  }
  const variants::Problem& position = read.problem;
  const Verdict verdict = to_obey != nullptr ? verify(position, *to_obey) : verify(position);
  const Coordinates coordinates = coordinates_of(read.notation, chosen_base(arguments));
  JsonFields fields = problem_fields(position, {{"valid", verdict.valid()}});
  if (!verdict.valid()) fields.emplace_back("reason", reason_for(verdict, position, coordinates));
  print_case(arguments, fields, describe(verdict, position, coordinates));
  return verdict.valid() ? ExitCode::done : ExitCode::no;
}

ExitCode run_verify(const Arguments& arguments) {
  std::vector<std::string> operands = arguments.operands;
  const Reading of_boards = chosen_reading(arguments, operands);
  Reading of_solutions = reading_of_solutions(arguments, of_boards);
  if (arguments.has(kAll))
    return verify_whole_answer(arguments, operands, of_boards, of_solutions.options);
  for (const Option& option : control_options().options) {
    if (arguments.has(option))
      throw Error(std::string(option.name) + " is for --all; leave it out");
  }
  if (operands.size() > 1) {
    throw Error("verify takes one file; to check 2 4 1 3, write: echo 2 4 1 3 | nqueens verify");
  }
  const std::string path = operands.empty() ? "-" : operands.front();
  std::optional<BoardsToObey> to_obey;
  if (const auto board_path = arguments.text(kBoard)) {
    check_one_standard_input(*board_path, path);
    to_obey.emplace(*board_path, of_boards);
    if (!of_solutions.shape && of_solutions.rules.place) of_solutions.shape = to_obey->shape();
  }
  const ExitCode highest =
      for_each_problem_in(path, of_solutions, [&](const variants::ReadProblem& read) {
        return print_verdict(arguments, read, to_obey ? &to_obey->next() : nullptr);
      });
  if (to_obey && highest != ExitCode::interrupted) to_obey->check_all_used();
  return highest;
}

}  // namespace

Command verify_command() {
  return {
      .name = "verify",
      .summary = "Check solutions, and say what is wrong",
      .operands = "FILE",
      .operands_help =
          "solutions in any notation; standard input if none. With --all, N comes first",
      .options = {{{kAll, kJson}}, control_options(), rule_options(), board_options(kBoardToObey)},
      .examples = {"echo 2 4 1 3 | nqueens verify", "nqueens solve 1e6 | nqueens verify",
                   "./mine | nqueens verify --all 8", "echo 1 . 4 . | nqueens verify --place 2"},
      .run = run_verify};
}

}  // namespace nqueens::cli
