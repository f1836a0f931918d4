#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "color_split/quarter.hpp"
#include "support/monitor.hpp"

namespace nqueens::detail::color_split {

/// Takes a batch of placements, each as the set of columns that it uses in the second quarter.
using TakeColumnSets = std::function<void(std::span<const std::uint32_t>)>;

/// Finds one color's placements: on `first` with exactly the given columns, and on `second` with
/// any. `second` has at least two rows. Memory is a few kilobytes a row. Some are missing if the
/// monitor stops it.
void search_frontier(const Quarter& first, LineSet first_columns, const Quarter& second,
                     Monitor& monitor, const TakeColumnSets& take);

}  // namespace nqueens::detail::color_split
