#pragma once

#include <cstdint>
#include <vector>

#include "common/command.hpp"
#include "nqueens/algorithm.hpp"

namespace nqueens::cli {

// Options that mean the same in several commands.
inline const Option kJson{"--json", "", "Print one JSON object a case"};
inline const Option kBase{
    "--base", "B", "The number of the first row and column (default 1)", {"0", "1"}};
inline const Option kSeed{"--seed", "S", "Make the random choices repeatable"};
inline const Option kThreads{"--threads", "T", "Use at most T threads (default: every core)"};
inline const Option kTimeLimit{"--time-limit", "SECONDS", "Give up on a case after this long"};
inline const Option kProgress{"--progress", "", "Show progress and hints even off a terminal"};

/// The options that CaseControl reads.
inline OptionGroup control_options() { return {{kThreads, kTimeLimit, kProgress}}; }

/// The --algorithm option, with one command's choices.
Option algorithm_option(const std::vector<Algorithm>& choices);

Algorithm chosen_algorithm(const Arguments& arguments);
int chosen_base(const Arguments& arguments);
/// The --seed, or else a fresh one.
std::uint64_t chosen_seed(const Arguments& arguments);

}  // namespace nqueens::cli
