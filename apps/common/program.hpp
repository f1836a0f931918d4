#pragma once

#include <functional>

#include "common/command.hpp"
#include "common/exit_code.hpp"

namespace nqueens::cli {

/// Runs a program's body under the rules that every command shares: signals, one-line errors and
/// exit codes.
int run_program(const std::function<ExitCode()>& body);

/// Runs the command that the words after the program's name ask for.
ExitCode run_command(const std::vector<CommandGroup>& groups, std::vector<std::string> words);

}  // namespace nqueens::cli
