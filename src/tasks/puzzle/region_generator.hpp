#pragma once

#include <optional>

#include "nqueens/puzzles/hints.hpp"
#include "support/monitor.hpp"
#include "support/random.hpp"

namespace nqueens::detail::puzzle {

/// Empty if it runs out of tries. Throws Stopped if the monitor stops it. The size must be 1, or
/// at least 4 for each star.
std::optional<variants::Problem> make_region_puzzle(int size, int stars,
                                                    puzzles::Difficulty difficulty, Random& random,
                                                    Monitor& monitor);

}  // namespace nqueens::detail::puzzle
