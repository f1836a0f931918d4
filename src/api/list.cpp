#include "nqueens/list.hpp"

#include <fmt/core.h>

#include "api/choice.hpp"
#include "api/limits.hpp"
#include "backtrack/bitboard.hpp"
#include "backtrack/textbook.hpp"
#include "board/symmetry.hpp"
#include "complete/search.hpp"
#include "nqueens/error.hpp"

namespace nqueens {
namespace {

void list_by_search(const Board& board, const SolutionVisitor& visit, detail::Monitor& monitor) {
  detail::OpenLines open(board, monitor);
  detail::Search(open, monitor).list(visit);
}

void list_by_masks(const Board& board, Algorithm algorithm, bool unique,
                   const SolutionVisitor& visit, detail::Monitor& monitor) {
  detail::SmallBoard masks(board);
  // A solution whose top queen is right of the middle comes after its mirror image.
  if (unique) masks.restrict_row(0, (1U << (board.size() + 1) / 2) - 1);
  if (algorithm == Algorithm::bitboard) {
    detail::list_by_bitboard(masks, visit, monitor);
  } else {
    detail::list_by_textbook(algorithm, masks, visit, monitor);
  }
}

}  // namespace

ListResult list(const Board& board, const SolutionVisitor& visit, const ListOptions& options) {
  const Algorithm algorithm = detail::listing_algorithm(board.size(), options);
  if (!detail::is_textbook(algorithm) && algorithm != Algorithm::bitboard &&
      algorithm != Algorithm::search) {
    throw Error(fmt::format("algorithm {} cannot list solutions", name(algorithm)));
  }
  if (options.unique) detail::check_unique_applies(board);
  detail::check_list_size(board.size(), options, board.queens().size());
  detail::Monitor monitor(options.control);
  if (board.size() == 0) return {.complete = true, .algorithm = algorithm};

  const SolutionVisitor visit_first_of_class = [&](PlacementView solution) {
    return !detail::is_first_of_class(solution) || visit(solution);
  };
  const SolutionVisitor& chosen = options.unique ? visit_first_of_class : visit;
  if (algorithm == Algorithm::search) {
    list_by_search(board, chosen, monitor);
  } else {
    list_by_masks(board, algorithm, options.unique, chosen, monitor);
  }
  return {.complete = !monitor.stopped(), .algorithm = algorithm};
}

}  // namespace nqueens
