#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "nqueens/integer.hpp"
#include "support/monitor.hpp"

// Counts and ranks of arrangements. A multiset is the number of copies of each symbol, and an
// arrangement is a list of symbols, as indices into it. Callers check lengths and ranks; when the
// Monitor stops a call, it throws Stopped.

namespace nqueens::detail::permute {

/// For distinct symbols, or arrangements that leave out one item at most. Near-linear time.
namespace by_intervals {
/// A ceiling on the memory that any of these takes.
std::uint64_t bytes_needed(std::span<const int> copies, std::size_t length);
Integer count(std::span<const int> copies, std::size_t length, Monitor& monitor);
Integer rank(std::span<const int> copies, std::span<const int> arrangement, Monitor& monitor);
std::vector<int> unrank(std::span<const int> copies, std::size_t length, const Integer& rank,
                        Monitor& monitor);
}  // namespace by_intervals

/// For any multiset and length, but slower.
namespace by_series {
/// A ceiling on the memory that any of these takes.
std::uint64_t bytes_needed(std::span<const int> copies, std::size_t length);
Integer count(std::span<const int> copies, std::size_t length, Monitor& monitor);
Integer rank(std::span<const int> copies, std::span<const int> arrangement, Monitor& monitor);
std::vector<int> unrank(std::span<const int> copies, std::size_t length, const Integer& rank,
                        Monitor& monitor);
}  // namespace by_series

}  // namespace nqueens::detail::permute
