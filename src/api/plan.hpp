#pragma once

#include <cstdint>
#include <optional>

#include "nqueens/board.hpp"
#include "nqueens/control.hpp"

namespace nqueens::detail {

/// What a count by the color split would take, on cores like this one.
struct Plan {
  double core_seconds = 0;
  double least_core_seconds = 0;  ///< the range allows for sampling error and a noisy machine
  double most_core_seconds = 0;
  std::uint64_t units = 0;
  int threads = 0;
  std::uint64_t memory_bytes = 0;  ///< on that many threads
  std::uint64_t checkpoint_bytes = 0;
};

/// Times a few seconds of sampled work on one thread. Empty if the control stopped it. Throws Error
/// for a board past the limit.
std::optional<Plan> plan(const Board& board, const Control& control);

}  // namespace nqueens::detail
