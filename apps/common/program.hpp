#pragma once

#include <functional>

#include "common/exit_code.hpp"

namespace nqueens::cli {

/// Runs a program's body under the rules that every command shares: signals, one-line errors and
/// exit codes.
int run_program(const std::function<ExitCode()>& body);

}  // namespace nqueens::cli
