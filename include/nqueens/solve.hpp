#pragma once

#include <cstdint>
#include <optional>

#include "nqueens/algorithm.hpp"
#include "nqueens/control.hpp"
#include "nqueens/extent.hpp"
#include "nqueens/outcome.hpp"
#include "nqueens/tuning.hpp"

namespace nqueens {

struct SolveOptions {
  /// search and the textbook methods for any board; construct and local_search for empty ones. One
  /// that can fail starts again until it succeeds, or search proves that there is no solution.
  Algorithm algorithm = Algorithm::automatic;
  /// Asks for a random solution, the same on every platform. construct takes none.
  std::optional<std::uint64_t> seed{};
  Control control{};
  Tuning tuning{};
};

struct SolveResult {
  Outcome outcome = Outcome::unknown;
  Placement placement{};                       ///< empty unless solved
  Algorithm algorithm = Algorithm::automatic;  ///< the one that ran
  std::optional<StoppedBy> stopped_by{};       ///< empty unless the outcome is unknown
  /// The positions that search or a textbook method visited, or the steps of all the tries of one
  /// that can fail. It is the same on any number of threads.
  std::uint64_t nodes = 0;
  bool complete = false;    ///< the outcome is known
  std::uint64_t tries = 0;  ///< of a method that can fail
};

/// Finds one solution, the same whatever the thread count. Throws Error, before any work, for a
/// size that memory cannot hold. A variant takes Algorithm::search up to 10,000 squares, and
/// construct and local_search, which prove nothing when they fail. By default it tries them all.
SolveResult solve(const variants::Problem& problem, const SolveOptions& options = {});
void check_limits(const Extent& problem, const SolveOptions& options);

/// The algorithm that solve() runs, or automatic where it tries several. On a classic board,
/// construct() gives the solution of Algorithm::construct without holding it. Throws Error for
/// options that cannot apply.
Algorithm algorithm_for(const Extent& problem, const SolveOptions& options);

}  // namespace nqueens
