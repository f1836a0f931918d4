#pragma once

#include <functional>
#include <vector>

#include "common/board_file.hpp"
#include "common/sizes.hpp"
#include "nqueens/board.hpp"

namespace nqueens::cli {

/// Answers each board that the user names, by board_options() or as sizes, and flushes each answer.
/// `check` applies to SIZES, and
/// not to the boards of --board. Returns the highest exit code.
ExitCode for_each_board(const Arguments& arguments, const SizeCheck& check,
                        const std::function<ExitCode(const Board&)>& answer);

/// The same, for a command that takes sizes past those of a Board, or speaks in a board's notation.
ExitCode for_each_case(const Arguments& arguments, const SizeCheck& check,
                       const std::function<ExitCode(std::uint64_t)>& answer_size,
                       const std::function<ExitCode(const ReadBoard&)>& answer_board);

}  // namespace nqueens::cli
