#include "common/board_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "common/counterparts.hpp"
#include "common/input.hpp"
#include "common/interrupt.hpp"
#include "common/options.hpp"
#include "common/output.hpp"
#include "common/sizes.hpp"
#include "common/whole_number.hpp"
#include "nqueens/error.hpp"

namespace nqueens::cli {
namespace {

using Answer = std::function<ExitCode(variants::ReadProblem&)>;

const Option kFrom{"--from",
                   "NOTATION",
                   "The notation, where several fit",
                   {notation_names().begin(), notation_names().end()}};
const Option kSize{"--size", "N",
                   "The size of a board given as squares or pairs, or a rectangle's, as 4x6"};
const Option kSized{"--sized", "", "Each board follows its size, and a size of 0 ends them"};
const Option kPairs{"--pairs", "KIND", "What pairs stand for", {"queens", "blocked"}};
const Option kDiagonals{"--diagonals", "D", "Exclude only a param file's first D diagonals"};
const Option kQueen{"--queen", "CHARS", "Symbols for a queen in a grid"};
const Option kBlocked{"--blocked", "CHARS", "Symbols for a blocked square"};
const Option kFree{"--free", "CHARS", "Symbols for a free square"};

std::optional<variants::Shape> chosen_shape(const Arguments& arguments,
                                            std::vector<std::string>& operands) {
  if (const auto text = arguments.text(kSize)) {
    const auto size = parse_size(*text);
    if (size && std::min(size->rows, size->columns) > 0) return size->shape();
    throw Error(fmt::format("--size takes a whole number from 1 to {}, or two as in 4x6, not {}",
                            Board::max_size, quote(*text)));
  }
  for (auto operand = operands.begin(); operand != operands.end(); ++operand) {
    const auto size = parse_whole_number(*operand) ? std::nullopt : parse_size(*operand);
    if (!size) continue;
    operands.erase(operand);
    return size->shape();
  }
  return std::nullopt;
}

/// Empty if the input holds nothing to answer.
std::optional<ExitCode> answer_each(variants::ProblemReader& reader, const std::string& name,
                                    const Answer& answer) {
  std::optional<ExitCode> highest;
  while (!interrupt_token().stop_requested()) {
    std::string place;  // the reader's own errors name their line
    try {
      auto read = reader.next();
      if (!read) break;
      place = read->line > 0 ? fmt::format("line {}: ", read->line) : "its puzzle: ";
      highest = std::max(highest.value_or(ExitCode::done), answer(*read));
    } catch (const Error& error) {
      if (error.cause() == Error::Cause::system && !place.empty()) throw;
      throw error.at(fmt::format("{}, {}", name, place));
    }
    output().flush();
  }
  return interrupt_token().stop_requested() ? ExitCode::interrupted : highest;
}

/// Of the options, only the size and the stars are about a puzzle. The others describe the progress
/// on it.
ExitCode for_each_puzzle_in(const std::string& path, const Reading& reading, const Answer& answer) {
  return for_each_problem_in(path,
                             {.shape = reading.shape,
                              .options = {.content = Content::regions,
                                          .stars = reading.options.stars,
                                          .keeps_marks = reading.options.keeps_marks}},
                             answer);
}

}  // namespace

std::vector<Option> notation_options() {
  std::vector options = {kFrom, kSize, kSized, kPairs, kDiagonals, kQueen, kBlocked, kFree};
  for (Option& option : options) option.is_notation = true;
  return options;
}

OptionGroup board_options(const Option& board) {
  OptionGroup group{notation_options(), "Boards"};
  group.options.insert(group.options.begin(), {board, kBase});
  return group;
}

void refuse_notation_options(const Arguments& arguments) {
  for (const Option& option : notation_options()) {
    if (!arguments.has(option)) continue;
    throw Error(fmt::format(
        "{} describes a file of boards; add --board FILE, or --board - for standard input",
        option.name));
  }
}

void refuse_stars(const Arguments& arguments) {
  if (arguments.has(kStars)) throw Error("--stars is for a region puzzle; add --regions FILE");
}

Reading chosen_reading(const Arguments& arguments, std::vector<std::string>& operands) {
  const auto pairs = arguments.text(kPairs);
  return {.rules = chosen_rules(arguments),
          .shape = chosen_shape(arguments, operands),
          .options = {.notation = notation_named(arguments.text(kFrom).value_or("auto")),
                      .base = arguments.whole_number(kBase),
                      .sized = arguments.has(kSized),
                      .pairs_are_blocked = pairs ? std::optional(pairs == "blocked") : std::nullopt,
                      .diagonals = arguments.whole_number(kDiagonals, 0, Board::max_size),
                      .queen_symbols = arguments.text(kQueen).value_or(""),
                      .blocked_symbols = arguments.text(kBlocked).value_or(""),
                      .free_symbols = arguments.text(kFree).value_or(""),
                      .stars = chosen_stars(arguments)}};
}

void check_one_standard_input(const Arguments& arguments, const std::string& answer_path) {
  std::vector<std::string_view> readers;
  if (arguments.text(kRegions) == "-") readers.emplace_back("the regions");
  if (arguments.text(kBoard) == "-") readers.emplace_back("the board");
  if (answer_path == "-") readers.emplace_back("the solutions");
  if (readers.size() < 2) return;
  throw Error(fmt::format("standard input cannot hold both {} and {}; name a file", readers[0],
                          readers[1]));
}

ExitCode for_each_problem_in(const std::string& path, const Reading& reading,
                             const Answer& answer) {
  Input input(path);
  const bool are_puzzles = reading.options.content == Content::regions;
  if (input.is_terminal()) {
    print_message(are_puzzles ? "type a puzzle's rows of labels, then a blank line; Ctrl-D ends"
                              : "type boards, such as 2 0 0 3; Ctrl-D ends");
  }
  variants::ProblemReader reader(input.stream(), reading.rules, reading.shape, reading.options);
  const auto highest = answer_each(reader, input.name(), answer);
  if (highest || reading.options.sized) return highest.value_or(ExitCode::done);
  throw Error(input.name() + (are_puzzles ? " holds no puzzle; write n lines of n region labels"
                                          : " holds no board; write one such as 2 0 0 3"));
}

ExitCode for_each_problem_in_files(const Arguments& arguments, const Reading& reading,
                                   const Answer& answer, std::optional<std::string> operand) {
  check_one_standard_input(arguments);
  const auto regions_path =
      arguments.has(kRegions) ? arguments.text(kRegions) : std::exchange(operand, {});
  const auto board_path = arguments.has(kBoard) ? arguments.text(kBoard) : operand;
  if (!regions_path) refuse_stars(arguments);
  if (!regions_path) return for_each_problem_in(board_path.value(), reading, answer);
  if (!board_path) {
    const ReadOptions& options = reading.options;
    if (options.notation != Notation::automatic || options.sized || options.pairs_are_blocked ||
        options.diagonals ||
        !(options.queen_symbols + options.blocked_symbols + options.free_symbols).empty()) {
      throw Error(
          "of the notation's options only --size applies to a region puzzle; leave the others out, "
          "or add --board FILE");
    }
    return for_each_puzzle_in(*regions_path, reading, answer);
  }

  Counterparts puzzles("puzzles of --regions", "boards");
  const ExitCode read_all =
      for_each_puzzle_in(*regions_path, reading, std::bind_front(&Counterparts::add, &puzzles));
  if (read_all == ExitCode::interrupted) return read_all;
  Reading of_progress = reading;
  if (!of_progress.shape) of_progress.shape = puzzles.shape();
  of_progress.options.stars = puzzles.most_stars();
  const ExitCode highest =
      for_each_problem_in(*board_path, of_progress, [&](variants::ReadProblem& read) {
        const variants::Problem& progress = read.problem;
        read.problem = variants::Problem(progress.shape(), puzzles.next().rules(),
                                         progress.queens(), progress.blocked());
        return answer(read);
      });
  if (highest != ExitCode::interrupted) puzzles.check_all_used();
  return highest;
}

}  // namespace nqueens::cli
