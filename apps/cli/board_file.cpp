#include "cli/board_file.hpp"

#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <iostream>
#include <system_error>

#include "cli/interrupt.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "nqueens/error.hpp"
#include "support/quote.hpp"

namespace nqueens::cli {
namespace {

constexpr Option kFrom{"--from", "NOTATION", "The notation, where several fit",
                       "auto|vector|grid|matrix|squares|pairs|fen|param"};
constexpr Option kSize{"--size", "N", "The size of a board given as squares or pairs"};
constexpr Option kSized{"--sized", "", "Each board follows its size, and a size of 0 ends them"};
constexpr Option kPairs{"--pairs", "KIND", "What pairs stand for", "queens|blocked"};
constexpr Option kDiagonals{"--diagonals", "D", "Exclude only a param file's first D diagonals"};
constexpr Option kQueen{"--queen", "CHARS", "Symbols for a queen in a grid"};
constexpr Option kBlocked{"--blocked", "CHARS", "Symbols for a blocked square"};
constexpr Option kFree{"--free", "CHARS", "Symbols for a free square"};

std::istream& open(const std::string& path, std::ifstream& file) {
  if (path == "-") {
    if (isatty(STDIN_FILENO) != 0) print_message("type boards, such as 2 0 0 3; Ctrl-D ends");
    std::ios::sync_with_stdio(false);  // or it is read a byte at a time
    return std::cin;
  }
  struct stat status {};
  const bool is_folder = stat(path.c_str(), &status) == 0 && S_ISDIR(status.st_mode);
  if (!is_folder) file.open(path, std::ios::binary);
  if (file.is_open()) return file;
  const std::string cause = std::generic_category().message(is_folder ? EISDIR : errno);
  throw Error(fmt::format("cannot open {}: {}; name a file of boards, or - for standard input",
                          detail::quote(path), cause));
}

}  // namespace

std::vector<Option> notation_options() {
  return {kFrom, kSize, kSized, kPairs, kDiagonals, kQueen, kBlocked, kFree};
}

ReadOptions chosen_notation(const Arguments& arguments) {
  const auto number = [&](const Option& option, int least) -> std::optional<int> {
    return arguments.whole_number(option, least, Board::max_size);
  };
  return {.notation = notation_named(
              arguments.text(kFrom).value_or(arguments.has(kPairs) ? "pairs" : "auto")),
          .base = chosen_base(arguments),
          .size = number(kSize, 1),
          .sized = arguments.has(kSized),
          .pairs_are_blocked = arguments.text(kPairs) == "blocked",
          .diagonals = number(kDiagonals, 0),
          .queen_symbols = arguments.text(kQueen).value_or(""),
          .blocked_symbols = arguments.text(kBlocked).value_or(""),
          .free_symbols = arguments.text(kFree).value_or("")};
}

ExitCode for_each_board_in(const std::string& path, const ReadOptions& options,
                           const std::function<ExitCode(ReadBoard&)>& answer) {
  std::ifstream file;
  BoardReader reader(open(path, file), options);
  const std::string name = path == "-" ? "standard input" : detail::quote(path);
  std::optional<ExitCode> highest;
  while (!interrupt_token().stop_requested()) {
    std::string place;  // the reader's own errors name their line
    try {
      auto read = reader.next();
      if (!read) break;
      place = fmt::format("line {}: ", read->line);
      highest = std::max(highest.value_or(ExitCode::done), answer(*read));
    } catch (const Error& error) {
      if (error.cause() == Error::Cause::system && !place.empty()) throw;
      throw Error(fmt::format("{}, {}{}", name, place, error.what()), error.cause());
    }
    output().flush();
  }
  if (interrupt_token().stop_requested()) return ExitCode::interrupted;
  if (!highest && !options.sized) throw Error(name + " holds no board; write one such as 2 0 0 3");
  return highest.value_or(ExitCode::done);
}

}  // namespace nqueens::cli
