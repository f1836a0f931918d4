#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "nqueens/algorithm.hpp"
#include "nqueens/control.hpp"
#include "nqueens/extent.hpp"
#include "nqueens/tuning.hpp"

namespace nqueens {

/// One thing that a textbook method did.
struct SearchStep {
  enum class Kind {
    place,   ///< it put a queen on the square
    refuse,  ///< it found the square attacked, or not free
    remove,  ///< it took the square's queen back
    solution,
    strike,      ///< forward checking struck the square out
    start,       ///< a local search set up its board
    move,        ///< it moved the queen of the square's row there; or for refuse, declined to
    generation,  ///< `queens` is the fittest of a new one
    stuck,       ///< the try ended without a solution
  };

  /// Whether the step is about `square`, and not about all of `queens`.
  bool has_square() const {
    return kind <= Kind::move && kind != Kind::solution && kind != Kind::start;
  }

  Kind kind = Kind::place;
  Square square{};
  PlacementView queens{};  ///< those that stand after the step, with variants::no_queen for an open
                           ///< row above them; lent for the visit
  /// For refuse and strike: the row of the queen that attacks. Empty if the board itself rules the
  /// square out.
  std::optional<int> attacker{};
  int attack_tests = 0;                   ///< since the step before
  std::optional<std::int64_t> attacks{};  ///< for start, move and generation: as count_attacks()
};

/// The word that the command line uses, such as "place".
std::string_view name(SearchStep::Kind kind);

struct TraceOptions {
  Algorithm algorithm = Algorithm::recursive;  ///< or any other textbook method
  Control control{};
  std::uint64_t seed = 0;  ///< a method that can fail makes the first try that solve() would
  Tuning tuning{};
};

struct TraceResult {
  bool complete = false;
  std::optional<StoppedBy> stopped_by{};
};

/// Returns whether to go on.
using StepVisitor = std::function<bool(const SearchStep&)>;

/// Passes each step of a textbook search to the visitor. Throws Error for a variant, and for a size
/// past the method's limit.
TraceResult trace_search(const variants::Problem& problem, const StepVisitor& visit,
                         const TraceOptions& options = {});
void check_limits(const Extent& problem, const TraceOptions& options);

/// One thing that local search did. Only a swap uses `other_row`.
struct RepairStep {
  enum class Kind {
    place,    ///< the greedy start found a safe square
    force,    ///< it found none, so the queen waits for repair
    swap,     ///< the square's row and the other row exchange columns
    restart,  ///< the board is cleared
  };

  Kind kind = Kind::place;
  Square square{};
  int other_row = 0;
};

/// The steps by which Algorithm::local_search solves an empty board. Throws Error for a size
/// outside 0 to 1,000,000.
std::vector<RepairStep> trace_repair(int size, std::uint64_t seed);

}  // namespace nqueens
