#include "nqueens/estimate.hpp"

#include <fmt/core.h>

#include "api/estimate_limits.hpp"
#include "estimate/estimator.hpp"
#include "estimate/partial_board.hpp"
#include "nqueens/error.hpp"

namespace nqueens {

void detail::check_estimate_size(std::uint64_t size, bool has_blocked_squares) {
  const std::uint64_t limit =
      has_blocked_squares ? PartialBoard::max_size_with_holes : PartialBoard::max_size;
  if (size <= limit) return;
  throw Error(fmt::format(
      "size {} is past the limit of {} for estimate and sample{}; solve finds one solution of a "
      "larger board, and a random one with a seed",
      size, limit, has_blocked_squares ? " with blocked squares" : ""));
}

EstimateResult estimate(const Board& board, const EstimateOptions& options) {
  detail::check_estimate_size(board.size(), !board.blocked().empty());
  if (options.error && !(*options.error > 0)) {
    throw Error(fmt::format("the error to reach must be above 0, not {}", *options.error));
  }
  detail::Monitor monitor(options.control);
  return detail::estimate_count(board, options.error, options.seed, monitor);
}

}  // namespace nqueens
