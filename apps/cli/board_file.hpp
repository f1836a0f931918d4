#pragma once

#include <functional>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "nqueens/notation.hpp"

namespace nqueens::cli {

inline constexpr Option kBoard{"--board", "FILE",
                               "Boards with given queens and holes; - is standard input"};

/// The options that chosen_notation() reads, beside --base.
std::vector<Option> notation_options();

ReadOptions chosen_notation(const Arguments& arguments);

/// Answers each board of a file, or of standard input for "-", and flushes each answer. Errors of
/// input name the file and the line. Returns the highest exit code.
ExitCode for_each_board_in(const std::string& path, const ReadOptions& options,
                           const std::function<ExitCode(ReadBoard&)>& answer);

}  // namespace nqueens::cli
