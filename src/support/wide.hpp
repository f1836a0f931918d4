#pragma once

namespace nqueens::detail {

/// Holds any sum over a board of up to 32 rows: 32! is below 2^118.
using Wide = __uint128_t;

}  // namespace nqueens::detail
