#include "api/limits.hpp"

#include <fmt/core.h>

#include "board/small_board.hpp"
#include "nqueens/error.hpp"

namespace nqueens::detail {

void check_exhaustive_size(std::uint64_t size, Algorithm algorithm) {
  // The permutation method's node count passes 64 bits after size 20.
  const std::uint64_t limit = algorithm == Algorithm::permutation ? 20 : SmallBoard::max_size;
  if (size <= limit) return;
  throw Error(fmt::format(
      "size {} is past the limit of {} for algorithm {}; for large boards use estimate (how many "
      "solutions), sample (random ones) or solve (one)",
      size, limit, name(algorithm)));
}

void check_list_size(std::uint64_t size, const ListOptions& options) {
  check_exhaustive_size(size, options.algorithm);
}

void check_unique_applies(const Board& board) {
  if (board.is_empty()) return;
  throw Error(
      "unique applies to empty boards only: given queens and blocked squares break the symmetry");
}

}  // namespace nqueens::detail
