#include "nqueens/list.hpp"

#include <fmt/core.h>

#include "api/limits.hpp"
#include "backtrack/bitboard.hpp"
#include "backtrack/textbook.hpp"
#include "board/symmetry.hpp"
#include "nqueens/error.hpp"

namespace nqueens {

ListResult list(const Board& board, const SolutionVisitor& visit, const ListOptions& options) {
  const Algorithm algorithm =
      options.algorithm == Algorithm::automatic ? Algorithm::bitboard : options.algorithm;
  if (!detail::is_textbook(algorithm) && algorithm != Algorithm::bitboard) {
    throw Error(fmt::format("algorithm {} cannot list solutions", name(algorithm)));
  }
  detail::check_exhaustive_size(board.size(), algorithm);
  if (options.unique) detail::check_unique_applies(board);
  detail::Monitor monitor(options.control);
  if (board.size() == 0) return {.complete = true, .algorithm = algorithm};

  const SolutionVisitor visit_first_of_class = [&](PlacementView solution) {
    return !detail::is_first_of_class(solution) || visit(solution);
  };
  const SolutionVisitor& chosen = options.unique ? visit_first_of_class : visit;
  detail::SmallBoard masks(board);
  // A solution whose top queen is right of the middle comes after its mirror image.
  if (options.unique) masks.restrict_row(0, (1U << (board.size() + 1) / 2) - 1);
  if (algorithm == Algorithm::bitboard) {
    detail::list_by_bitboard(masks, chosen, monitor);
  } else {
    detail::list_by_textbook(algorithm, masks, chosen, monitor);
  }
  return {.complete = !monitor.stopped(), .algorithm = algorithm};
}

}  // namespace nqueens
