#pragma once

#include <functional>
#include <string>

#include "common/command.hpp"
#include "nqueens/read.hpp"

namespace nqueens::cli {

inline const Option kBoard{"--board", "FILE",
                           "Boards with given queens and blocked squares; - is standard input"};

/// --board, as the command words it, and the options that chosen_notation() reads.
OptionGroup board_options(const Option& board = kBoard);

ReadOptions chosen_notation(const Arguments& arguments);

/// Throws Error if an option describes a file of boards, though there is none.
void refuse_notation_options(const Arguments& arguments);

/// Throws Error if both paths are "-".
void check_one_standard_input(const std::string& board_path, const std::string& answer_path);

/// Answers each board of a file, or of standard input for "-", and flushes each answer. Errors of
/// input name the file and the line. The first doubt about a reading is shown, even off a terminal.
/// Returns the highest exit code.
ExitCode for_each_board_in(const std::string& path, const ReadOptions& options,
                           const std::function<ExitCode(ReadBoard&)>& answer);

}  // namespace nqueens::cli
