#pragma once

#include "common/command.hpp"
#include "nqueens/read.hpp"

namespace nqueens::cli {

/// What `verify --all` does. The answer is read with these options.
ExitCode verify_whole_answer(const Arguments& arguments, const ReadOptions& reading);

}  // namespace nqueens::cli
