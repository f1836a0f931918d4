#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "nqueens/integer.hpp"

namespace nqueens::cli {

/// Reads 8, +8, 8.0, 1e6 or 2.5e3, exactly. Empty unless that is a whole number below 2^64.
std::optional<std::uint64_t> parse_whole_number(std::string_view text);

/// The same at any size. Throws Error for an exponent past ten million, which is past the count of
/// any items that can be permuted.
std::optional<Integer> parse_large_number(std::string_view text);

}  // namespace nqueens::cli
