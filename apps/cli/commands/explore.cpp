#include <fmt/format.h>

#include <system_error>

#include "cli/commands.hpp"
#include "common/board_file.hpp"
#include "common/cases.hpp"
#include "common/interrupt.hpp"
#include "common/options.hpp"
#include "common/output.hpp"
#include "explorer/page.hpp"
#include "nqueens/error.hpp"
#include "system.hpp"

namespace nqueens::cli {
namespace {

const Option kOutput{"--output", "FILE", "Where to write the page (default: standard output)"};
const Option kMaxSteps{"--max-steps", "STEPS",
                       "Keep about this many steps of a search in memory (default 300000)"};

std::vector<Board> chosen_boards(Arguments arguments) {
  if (arguments.operands.empty() && !arguments.has(kBoard)) {
    arguments.operands = {"4..8"};
  }
  std::vector<Board> boards;
  for_each_problem(arguments, explorer::check_takes, [&](const variants::ReadProblem& read) {
    explorer::add_board(boards, read.problem);
    return ExitCode::done;
  });
  return boards;
}

void write_file(const std::string& path, std::string_view text) try {
  system::File(path, system::File::Mode::replace).write(text);
} catch (const std::system_error& error) {
  const std::string reason = error.code().message();
  throw Error(fmt::format("cannot write {}: {}; choose another --output", quote(path), reason),
              Error::Cause::system);
}

ExitCode run_explore(const Arguments& arguments) {
  const explorer::PageOptions usual;
  const explorer::PageOptions options{
      .most_steps =
          arguments.whole_number(kMaxSteps, 1, explorer::kMostSteps).value_or(usual.most_steps),
      .base = chosen_base(arguments),
      .seed = arguments.whole_number(kSeed).value_or(usual.seed)};
  if (!arguments.has(kOutput) && output().is_terminal()) {
    throw Error("explore writes a web page; name its file, as in --output page.html");
  }
  const std::vector<Board> boards = chosen_boards(arguments);
  if (interrupt_token().stop_requested()) return ExitCode::interrupted;

  const std::string page = explorer::page(boards, options);
  if (const std::string path = arguments.text(kOutput).value_or("-"); path != "-") {
    write_file(path, page);
  } else {
    output().write(page);
  }
  return ExitCode::done;
}

}  // namespace

Command explore_command() {
  return {.name = "explore",
          .summary = "Write a web page to try boards on, and to step through the search",
          .operands = "SIZES",
          .operands_help =
              "the boards that get a button, such as 8 or 4..10, up to 32; with none, 4..8",
          .options = {{{kOutput, kMaxSteps, kSeed, kUntilZero}}, board_options()},
          .examples = {"nqueens explore --output page.html",
                       "nqueens explore --board puzzle.txt --output puzzle.html"},
          .run = run_explore};
}

}  // namespace nqueens::cli
