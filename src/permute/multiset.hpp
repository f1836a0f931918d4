#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "nqueens/integer.hpp"
#include "support/monitor.hpp"

// Counts and ranks of arrangements. A multiset is the number of copies of each symbol, and an
// arrangement is a list of symbols, as indices into it. Callers check lengths and ranks; when the
// Monitor stops a call, it throws RankingStopped.

namespace nqueens::detail {

struct RankingStopped {};

inline void throw_if_stopped(Monitor& monitor) {
  if (monitor.should_stop()) throw RankingStopped{};
}

/// For distinct symbols, or arrangements that leave out one item at most. Near-linear time.
namespace by_intervals {
Integer count(std::span<const int> copies, std::size_t length, Monitor& monitor);
Integer rank(std::span<const int> copies, std::span<const int> arrangement, Monitor& monitor);
std::vector<int> unrank(std::span<const int> copies, std::size_t length, const Integer& rank,
                        Monitor& monitor);
}  // namespace by_intervals

/// For any multiset and length, but slower.
namespace by_series {
Integer count(std::span<const int> copies, std::size_t length, Monitor& monitor);
Integer rank(std::span<const int> copies, std::span<const int> arrangement, Monitor& monitor);
std::vector<int> unrank(std::span<const int> copies, std::size_t length, const Integer& rank,
                        Monitor& monitor);
}  // namespace by_series

}  // namespace nqueens::detail
