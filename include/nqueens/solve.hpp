#pragma once

#include <cstdint>
#include <optional>

#include "nqueens/algorithm.hpp"
#include "nqueens/binding.hpp"
#include "nqueens/board.hpp"
#include "nqueens/control.hpp"

namespace nqueens {

struct SolveOptions {
  /// search for any board; construct and local_search for empty ones.
  Algorithm algorithm = Algorithm::automatic;
  /// Asks for a random solution, the same on every platform. construct takes none.
  std::optional<std::uint64_t> seed{};
  Control control{};
};

enum class Outcome {
  solved,
  none,     ///< proved to have no solution
  unknown,  ///< gave up
};

struct SolveResult {
  Outcome outcome = Outcome::unknown;
  Placement placement{};                       ///< empty unless solved
  Algorithm algorithm = Algorithm::automatic;  ///< the one that ran
  std::optional<StoppedBy> stopped_by{};       ///< empty unless the outcome is unknown
  /// The positions that Algorithm::search visited, which is the same on any number of threads.
  std::uint64_t nodes = 0;
};

template <>
struct detail::Binding<SolveResult>
    : Members<&SolveResult::outcome, &SolveResult::placement, &SolveResult::algorithm> {};

/// Finds one solution, the same whatever the thread count. Throws Error, before any work, for a
/// size that memory cannot hold.
SolveResult solve(const Board& board, const SolveOptions& options = {});

}  // namespace nqueens
