#pragma once

#include "engines/textbook/annealing.hpp"
#include "engines/textbook/genetic.hpp"
#include "engines/textbook/hill_climbing.hpp"
#include "engines/textbook/las_vegas.hpp"
#include "engines/textbook/min_conflicts.hpp"
#include "nqueens/extent.hpp"
#include "nqueens/tuning.hpp"
#include "support/monitor.hpp"

// The methods that choose at random, and can fail. One run of such a method is a try.
namespace nqueens::detail::textbook {

constexpr bool can_fail(Algorithm algorithm) { return algorithm >= Algorithm::las_vegas; }

/// Throws Error for a part of the tuning that the algorithm does not take, whichever that is. For
/// one that can fail, also for a value outside its bounds, a variant, and a size past its limit.
void check_tuning(const Extent& problem, Algorithm algorithm, const Tuning& tuning);

/// The defaults here are those that Tuning documents.
template <class Observer>
void run_try(Algorithm algorithm, const OpenSquares& board, const Tuning& tuning, Random& random,
             Observer& observer) {
  const auto steps = [&](std::uint64_t usual) { return tuning.max_steps.value_or(usual); };
  const std::uint64_t size = board.size();
  switch (algorithm) {
    case Algorithm::las_vegas:
      return las_vegas(board, tuning.random_rows.value_or(board.size()), random, observer);
    case Algorithm::hill_climbing:
      return climb_hill(board, tuning.sideways.value_or(0), random, observer);
    case Algorithm::min_conflicts:
      return min_conflicts(board, steps(1000), random, observer);
    case Algorithm::annealing:
      return anneal(board, tuning.temperature.value_or(1), tuning.cooling.value_or(0.999),
                    steps(10'000 + 100 * size * size), random, observer);
    default:
      return evolve(board, tuning.population.value_or(100), tuning.mutation.value_or(0.1),
                    steps(1000), random, observer);
  }
}

struct Try {
  Placement solution;  ///< empty if it got stuck, or the monitor stopped it
  std::uint64_t steps = 0;
};

Try try_once(Algorithm algorithm, const OpenSquares& board, const Tuning& tuning, Random random,
             Monitor& monitor);

}  // namespace nqueens::detail::textbook
