#pragma once

#include "color_split/scheme.hpp"
#include "support/monitor.hpp"

namespace nqueens::detail::color_split {

/// About how long one core takes for a board of size 1 or more, within a factor of a few, from the
/// cost model alone. Blocked squares and given queens count by the share of squares left free.
double expected_seconds(const SmallBoard& board);

struct Timing {
  double core_seconds;
  double relative_error;  ///< one standard error of the sampling
};

/// Times a few seconds of sampled work on this thread. Meaningless if the monitor stopped it.
Timing time_count(const Scheme& scheme, Monitor& monitor);

}  // namespace nqueens::detail::color_split
