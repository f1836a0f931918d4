#pragma once

#include <string>
#include <vector>

#include "common/board_file.hpp"

namespace nqueens::cli {

/// verify --all. The operands are those that chosen_reading() has left.
ExitCode verify_whole_answer(const Arguments& arguments, std::vector<std::string> operands,
                             const Reading& of_board, const ReadOptions& of_answer);

}  // namespace nqueens::cli
