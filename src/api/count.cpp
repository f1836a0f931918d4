#include "nqueens/count.hpp"

#include <fmt/core.h>

#include "api/limits.hpp"
#include "backtrack/textbook.hpp"
#include "board/symmetry.hpp"
#include "nqueens/error.hpp"

namespace nqueens {
namespace {

CountResult count_by_textbook(const Board& board, Algorithm algorithm, bool unique,
                              detail::Monitor& monitor) {
  std::uint64_t found = 0;
  const auto tally = [&](PlacementView solution) {
    found += !unique || detail::is_first_of_class(solution) ? 1 : 0;
    return true;
  };
  const auto effort = list_by_textbook(algorithm, detail::SmallBoard(board), tally, monitor);
  return {.count = found, .nodes = effort.nodes, .attack_tests = effort.attack_tests};
}

}  // namespace

CountResult count(const Board& board, const CountOptions& options) {
  const Algorithm algorithm =
      options.algorithm == Algorithm::automatic ? Algorithm::recursive : options.algorithm;
  if (!detail::is_textbook(algorithm)) {
    throw Error(fmt::format("algorithm {} cannot count solutions", name(algorithm)));
  }
  detail::check_exhaustive_size(board.size(), algorithm);
  if (options.unique) detail::check_unique_applies(board);
  detail::Monitor monitor(options.control);

  CountResult result;
  if (board.size() > 0) result = count_by_textbook(board, algorithm, options.unique, monitor);
  result.algorithm = algorithm;
  result.complete = !monitor.stopped();
  if (!result.complete) result.count = 0;
  return result;
}

}  // namespace nqueens
