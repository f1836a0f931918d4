#pragma once

#include <functional>
#include <vector>

#include "cli/sizes.hpp"
#include "nqueens/board.hpp"

namespace nqueens::cli {

/// The options that for_each_board() reads.
std::vector<Option> case_options();

/// Answers each board that the user names, and flushes each answer. `check` applies to the sizes of
/// empty boards. Returns the highest exit code.
ExitCode for_each_board(const Arguments& arguments, const SizeCheck& check,
                        const std::function<ExitCode(const Board&)>& answer);

}  // namespace nqueens::cli
