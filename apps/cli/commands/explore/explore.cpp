#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <system_error>

#include "cli/commands.hpp"
#include "cli/commands/explore/page.hpp"
#include "common/board_file.hpp"
#include "common/cases.hpp"
#include "common/interrupt.hpp"
#include "common/options.hpp"
#include "common/output.hpp"
#include "nqueens/error.hpp"
#include "nqueens/limits.hpp"

namespace nqueens::cli {
namespace {

constexpr std::size_t kMostBoards = 32;
constexpr std::uint64_t kDefaultSteps = 300'000;  // every method finishes size 8
constexpr std::uint64_t kMostSteps = 1'000'000;
constexpr std::uint64_t kDefaultSeed = 1;  // fixed, so that links outlive a page

const Option kOutput{"--output", "FILE", "Where to write the page (default: standard output)"};
const Option kMaxSteps{"--max-steps", "STEPS",
                       "Hold this many steps of a search at a time (default 300000)"};

std::vector<Board> chosen_boards(Arguments arguments) {
  if (arguments.operands.empty() && !arguments.has(kBoard)) {
    arguments.operands = {"4..8"};
  }
  std::vector<Board> boards;
  const auto check = [](std::uint64_t size) { check_limits(size, TraceOptions{}); };
  for_each_board(arguments, check, [&](const Board& board) {
    check(board.size());
    if (std::find(boards.begin(), boards.end(), board) == boards.end()) boards.push_back(board);
    if (boards.size() <= kMostBoards) return ExitCode::done;
    throw Error(fmt::format("a page holds at most {} boards; make several pages", kMostBoards));
  });
  return boards;
}

void write_file(const std::string& path, std::string_view text) {
  std::ofstream file(path, std::ios::binary);
  file << text;
  file.close();
  if (file) return;
  const std::string reason = std::generic_category().message(errno);
  throw Error(fmt::format("cannot write {}: {}; choose another --output", quote(path), reason),
              Error::Cause::system);
}

ExitCode run_explore(const Arguments& arguments) {
  const PageOptions options{
      .most_steps = arguments.whole_number(kMaxSteps, 1, kMostSteps).value_or(kDefaultSteps),
      .base = chosen_base(arguments),
      .seed = arguments.whole_number(kSeed).value_or(kDefaultSeed)};
  if (!arguments.has(kOutput) && output().is_terminal()) {
    throw Error("explore writes a web page; name its file, as in --output page.html");
  }
  const std::vector<Board> boards = chosen_boards(arguments);
  if (interrupt_token().stop_requested()) return ExitCode::interrupted;
  if (boards.empty()) throw Error("there is no board to explore; give a size, such as 8");

  const std::string page = explorer_page(boards, options);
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
