#pragma once

#include <cstdint>
#include <optional>

#include "nqueens/algorithm.hpp"

namespace nqueens {

/// The parameters of the methods that can fail. A call throws Error for one that is set, though its
/// algorithm does not take it.
struct Tuning {
  std::optional<int> random_rows{};  ///< las_vegas: all by default
  std::optional<int> sideways{};     ///< hill_climbing: the most level moves in a row; 0
  /// min_conflicts: 1,000 moves. annealing: 10,000 + 100 n^2 moves that it tries. genetic: 1,000
  /// generations.
  std::optional<std::uint64_t> max_steps{};
  std::optional<double> temperature{};  ///< annealing: at the start; 1
  std::optional<double> cooling{};      ///< annealing: the temperature's factor in each step; 0.999
  std::optional<int> population{};      ///< genetic: 100
  std::optional<double> mutation{};     ///< genetic: the chance for each child; 0.1
};

}  // namespace nqueens
