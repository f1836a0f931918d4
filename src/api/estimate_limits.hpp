#pragma once

#include <cstdint>

namespace nqueens::detail {

/// Throws Error if estimate() and sample() cannot take a board of this size.
void check_estimate_size(std::uint64_t size, bool has_blocked_squares = false);

}  // namespace nqueens::detail
