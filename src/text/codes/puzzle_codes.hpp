#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "nqueens/variants/problem.hpp"

// A code is a whole region puzzle in one word, as players pass them on.
namespace nqueens::detail::text {

/// Empty unless the word starts as a code does. Throws Error if the rest does not fit.
std::optional<variants::Rules> read_code(std::string_view word);

/// These throw Error unless the problem is a puzzle without marks, whose regions are connected.
std::string write_link(const variants::Problem& puzzle);
std::string write_sbn(const variants::Problem& puzzle);

}  // namespace nqueens::detail::text
