#pragma once

#include <optional>

#include "nqueens/algorithm.hpp"
#include "nqueens/binding.hpp"
#include "nqueens/board.hpp"
#include "nqueens/control.hpp"
#include "nqueens/integer.hpp"

namespace nqueens {

enum class Device {
  cpu,
  cuda,  ///< every visible NVIDIA GPU; without one, count() throws Error
};

struct CountOptions {
  /// Any but construct and local_search.
  Algorithm algorithm = Algorithm::automatic;
  /// Count classes under rotation and reflection. For empty boards only.
  bool unique = false;
  /// Device::cuda runs the color split, and no other algorithm.
  Device device = Device::cpu;
  Control control{};
  /// How to cut the count into units: 0 by the search, and 1 or 2 by the color split. Each gives
  /// the same count by other sums. Scheme 2 takes empty boards and the CPU only. By default, the
  /// fastest.
  std::optional<int> scheme{};
};

template <>
struct detail::Binding<CountOptions> : Members<&CountOptions::algorithm, &CountOptions::unique,
                                               &CountOptions::device, &CountOptions::control> {};

struct CountResult {
  Integer count{};  ///< 0 unless complete: a partial sum is never returned
  bool complete = false;
  Algorithm algorithm = Algorithm::automatic;  ///< the one that ran
  /// From the textbook methods: the partial placements visited, the root and solutions included.
  std::optional<Integer> nodes{};
  /// From the textbook methods: the pairs of queens tested against each other.
  std::optional<Integer> attack_tests{};
  std::optional<StoppedBy> stopped_by{};  ///< empty if complete
  std::optional<int> scheme{};            ///< the one that ran, if the work was cut into units
};

template <>
struct detail::Binding<CountResult>
    : Members<&CountResult::count, &CountResult::complete, &CountResult::algorithm,
              &CountResult::nodes, &CountResult::attack_tests> {};

/// Counts a board's solutions exactly. Throws Error for a board past the algorithm's size limit.
CountResult count(const Board& board, const CountOptions& options = {});

}  // namespace nqueens
