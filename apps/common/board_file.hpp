#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "common/command.hpp"
#include "common/rule_options.hpp"
#include "nqueens/variants/text.hpp"

namespace nqueens::cli {

inline const Option kBoard{"--board", "FILE",
                           "Boards with given queens and blocked squares; - is standard input"};

/// What `nqueens help notation` is about.
inline constexpr std::string_view kNotationHelp =
    "A board may be a vector such as 2 0 0 3, a grid, a matrix, chess squares, pairs, FEN, a "
    "param\n"
    "file or a SAT solver's model. The notation is recognized. Where it cannot be, every command\n"
    "that reads boards takes these options.";
std::vector<Option> notation_options();

/// --board, as the command words it, and the options that chosen_reading() reads.
OptionGroup board_options(const Option& board = kBoard);

/// How to read a file of boards.
struct Reading {
  variants::Rules rules{};
  std::optional<variants::Shape> shape{};
  ReadOptions options{};
};

/// An operand such as 4x6 gives the shape, as --size does, and is taken out.
Reading chosen_reading(const Arguments& arguments, std::vector<std::string>& operands);

/// Throws Error if an option describes a file of boards, though there is none.
void refuse_notation_options(const Arguments& arguments);

/// Throws Error if there is --stars, though there is no region puzzle.
void refuse_stars(const Arguments& arguments);

/// Throws Error unless standard input holds at most one of --regions, --board and an answer.
void check_one_standard_input(const Arguments& arguments, const std::string& answer_path = "");

/// Answers each board of a file, or of standard input for "-", and flushes each answer. Errors of
/// input name the file and the line. Returns the highest exit code.
ExitCode for_each_problem_in(const std::string& path, const Reading& reading,
                             const std::function<ExitCode(variants::ReadProblem&)>& answer);

/// The same for the problems of --board and --regions, of which at least one must be given. With
/// both, each board is the progress on the one puzzle, or on a puzzle of its own. An operand stands
/// for the one that is not given.
ExitCode for_each_problem_in_files(const Arguments& arguments, const Reading& reading,
                                   const std::function<ExitCode(variants::ReadProblem&)>& answer,
                                   std::optional<std::string> operand = {});

inline bool has_problem_files(const Arguments& arguments) {
  return arguments.has(kBoard) || arguments.has(kRegions);
}

}  // namespace nqueens::cli
