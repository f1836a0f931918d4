#pragma once

#include <vector>

#include "permute/lines.hpp"

namespace nqueens::detail::permute {

/// Writes `codes`, which must not be empty, and the permutations after it in lexicographic order,
/// many lines at a time.
void write_in_blocks(std::vector<int> codes, const LineFormat& format, LineBuffer& buffer,
                     std::size_t most_kept_bytes = 16 << 20);

}  // namespace nqueens::detail::permute
