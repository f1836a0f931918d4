#pragma once

#include <array>
#include <memory>

#include "common/sampled_work.hpp"
#include "nqueens/integer.hpp"

namespace nqueens::detail::color_split {

using MakeCounter = std::unique_ptr<UnitCounter> (*)(const Scheme&);

inline constexpr std::array<MakeCounter, 2> kVectorCounters = {make_join_counter,
                                                               make_frontier_counter};

/// Or -1, if the units' sums make no whole count.
inline Integer count_with(MakeCounter make, const Scheme& scheme) {
  const auto counter = make(scheme);
  Wide sum = 0;
  for (std::uint64_t index = 0; index < scheme.unit_count(); ++index) {
    sum += nqueens::testing::sum_of(*counter, scheme.unit(index));
  }
  return sum % scheme.sum_per_solution() == 0 ? to_integer(sum / scheme.sum_per_solution())
                                              : Integer(-1);
}

}  // namespace nqueens::detail::color_split
