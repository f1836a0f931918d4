#pragma once

#include <cstdint>
#include <functional>

#include "common/command.hpp"

namespace nqueens::cli {

inline const Option kUntilZero{"--until-zero", "", "Stop at a size of 0 instead of answering it"};
inline constexpr std::string_view kSizesHelp =
    "such as 8, 4..12 or 1e6; with none, they are read from standard input";

/// Throws Error for a size that the command cannot take.
using SizeCheck = std::function<void(std::uint64_t)>;

/// Answers each size of the operands, or else of standard input, and flushes each answer. Operands
/// are all checked before the first is answered. Returns the highest exit code.
ExitCode for_each_size(const Arguments& arguments, const SizeCheck& check,
                       const std::function<ExitCode(std::uint64_t)>& answer);

}  // namespace nqueens::cli
