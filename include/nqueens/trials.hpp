#pragma once

#include <cstdint>
#include <optional>

#include "nqueens/control.hpp"
#include "nqueens/extent.hpp"
#include "nqueens/tuning.hpp"

namespace nqueens {

struct TrialOptions {
  Algorithm algorithm = Algorithm::hill_climbing;  ///< or any other that can fail
  std::uint64_t runs = 1000;
  std::uint64_t seed = 0;
  Tuning tuning{};
  Control control{};
};

struct TrialResult {
  std::uint64_t runs = 0;  ///< that ended; fewer than were asked for unless complete
  std::uint64_t solved = 0;
  /// Wilson's 95% interval for the chance that a run succeeds.
  double low = 0;
  double high = 1;
  /// Means; empty if there is no such run. A step is a queen that las_vegas places, a move that a
  /// local search makes or declines, or a generation.
  std::optional<double> steps_when_solved{};
  std::optional<double> steps_when_stuck{};
  bool complete = false;
  std::optional<StoppedBy> stopped_by{};
};

/// Runs single tries of a method, with no restart. The result is the same on any number of threads.
TrialResult run_trials(const variants::Problem& problem, const TrialOptions& options = {});
void check_limits(const Extent& problem, const TrialOptions& options);

}  // namespace nqueens
