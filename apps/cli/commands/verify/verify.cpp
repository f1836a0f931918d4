#include "nqueens/verify.hpp"

#include <functional>

#include "cli/answer_report.hpp"
#include "cli/commands.hpp"
#include "cli/commands/verify/drawing.hpp"
#include "cli/commands/verify/whole_answer.hpp"
#include "common/board_file.hpp"
#include "common/case_report.hpp"
#include "common/counterparts.hpp"
#include "common/options.hpp"
#include "common/output.hpp"
#include "common/rule_options.hpp"
#include "nqueens/error.hpp"
#include "nqueens/variants.hpp"

namespace nqueens::cli {
namespace {

const Option kBoardToObey{kBoard.name, "FILE",
                          "The board that all solutions must obey, or one for each"};

const Option kAll{"--all", "",
                  "Judge a whole output: all the solutions of size N, their total, or both"};

const Option kAttacks{"--attacks", "", "Print how many pairs of queens are on one line"};

const Option kExplain{"--explain", "", "Say on standard error what each line was taken for"};

/// With --board, the options that shape a file describe that board, as in the other commands.
Reading reading_of_solutions(const Arguments& arguments, Reading reading) {
  ReadOptions& options = reading.options;
  if (arguments.has(kBoard)) {
    options.notation = Notation::automatic;
    options.sized = false;
    options.pairs_are_blocked.reset();
    options.diagonals.reset();
  }
  options.whole_solutions = true;
  if (arguments.has(kExplain)) options.explain = [](std::string_view note) { print_message(note); };
  return reading;
}

ExitCode print_verdict(const Arguments& arguments, variants::ReadProblem& read,
                       const variants::Problem* to_obey) {
  if (read.outcome != Outcome::solved) {
    const bool none = read.outcome == Outcome::none;
    const std::string word = none ? "none" : "unknown";
    print_case(arguments, {{"valid", nullptr}, {"outcome", word}}, word);
    return none ? ExitCode::no : ExitCode::incomplete;
  }
  variants::Problem& position = read.problem;
  if (to_obey == nullptr && !position.rules().regions) refuse_stars(arguments);
  if (arguments.has(kAttacks)) {
    const std::uint64_t attacks = count_attacks(position);
    print_case(arguments,
               problem_fields(position, {{"attacks", static_cast<std::int64_t>(attacks)}}),
               std::to_string(attacks));
    return attacks == 0 ? ExitCode::done : ExitCode::no;
  }
  const bool has_regions = to_obey != nullptr && to_obey->rules().regions;
  const bool can_have_them = has_regions && position.shape() == to_obey->shape();
  if (can_have_them) {
    position = variants::Problem(position.shape(), to_obey->rules(), position.queens(),
                                 position.blocked());
  }
  const Verdict verdict = has_regions && !can_have_them ? Verdict{Fault::wrong_size}
                          : to_obey != nullptr          ? verify(position, *to_obey)
                                                        : verify(position);
  const Coordinates coordinates = coordinates_of(read.notation, read.base);
  JsonFields fields = problem_fields(position, {{"valid", verdict.valid()}});
  if (!verdict.valid()) fields.emplace_back("reason", reason_for(verdict, position, coordinates));
  if (arguments.has(kExplain) && arguments.has(kJson)) add_drawing(fields, read, verdict);
  print_case(arguments, fields, describe(verdict, position, coordinates));
  return verdict.valid() ? ExitCode::done : ExitCode::no;
}

ExitCode run_verify(const Arguments& arguments) {
  std::vector<std::string> operands = arguments.operands;
  Reading of_boards = chosen_reading(arguments, operands);
  Reading of_solutions = reading_of_solutions(arguments, of_boards);
  if (!arguments.has(kBoard)) of_boards.options = {.stars = of_boards.options.stars};
  arguments.refuse_together(kAttacks, {kAll, kBoard, kRegions});
  if (arguments.has(kAll))
    return verify_whole_answer(arguments, operands, of_boards, of_solutions.options);
  std::vector<Option> for_all = control_options().options;
  for_all.push_back(kRequire);
  for (const Option& option : for_all) {
    if (arguments.has(option))
      throw Error(std::string(option.name) + " is for --all; leave it out");
  }
  if (operands.size() > 1) {
    throw Error("verify takes one file; to check 2 4 1 3, write: echo 2 4 1 3 | nqueens verify");
  }
  const std::string path = operands.empty() ? "-" : operands.front();
  std::optional<Counterparts> to_obey;
  if (has_problem_files(arguments)) {
    check_one_standard_input(arguments, path);
    to_obey.emplace(arguments.has(kBoard) ? "boards of --board" : "puzzles of --regions",
                    "solutions");
    for_each_problem_in_files(arguments, of_boards, std::bind_front(&Counterparts::add, &*to_obey));
    // A few queens do not show their board's size.
    if (!of_solutions.shape && (of_solutions.rules.place || to_obey->most_stars() > 1))
      of_solutions.shape = to_obey->shape();
    of_solutions.options.stars = to_obey->most_stars();
  }
  const ExitCode highest =
      for_each_problem_in(path, of_solutions, [&](variants::ReadProblem& read) {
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
      .options = {{{kAll, kRequire, kAttacks, kExplain, kJson}},
                  control_options(),
                  rule_options(),
                  board_options(kBoardToObey)},
      .examples = {"echo 2 4 1 3 | nqueens verify", "nqueens solve 1e6 | nqueens verify",
                   "./mine | nqueens verify --all 8", "echo 1 . 4 . | nqueens verify --place 2"},
      .run = run_verify};
}

}  // namespace nqueens::cli
