#pragma once

#include <cstdint>

// Rough figures that size blocks of work and weigh progress. No count or unit depends on them.
namespace nqueens::detail::color_split {

/// About how many ways this many queens can stand on given rows and columns of one quarter.
double expected_placements(int size, int queens);

/// Whether the join beats the frontier on splits with this many white queens on odd rows.
bool join_is_faster(int size, int odd_lines);

/// About how many nanoseconds a slice of those splits takes on one core.
double expected_slice_cost(int size, int odd_lines);

/// A ceiling on the memory of one vector counter, from the peaks that bench/counting.py reports.
std::uint64_t most_bytes_per_thread(int size);

}  // namespace nqueens::detail::color_split
