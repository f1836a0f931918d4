#include "nqueens/count.hpp"

#include <fmt/core.h>

#include "api/choice.hpp"
#include "api/counters.hpp"
#include "api/limits.hpp"
#include "backtrack/bitboard.hpp"
#include "backtrack/rotations.hpp"
#include "backtrack/textbook.hpp"
#include "board/symmetry.hpp"
#include "color_split/count.hpp"
#include "complete/search.hpp"
#include "nqueens/error.hpp"
#include "support/to_integer.hpp"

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

Integer count_by_color_split(const Board& board, Device device, detail::Monitor& monitor) {
  const detail::color_split::Scheme scheme{detail::SmallBoard(board)};
  return count(scheme, detail::make_counters(scheme, device, monitor), monitor);
}

Integer count_by_search(const Board& board, detail::Monitor& monitor) {
  detail::OpenLines open(board, monitor);
  return detail::Search(open, monitor).count().value_or(0);
}

/// By Burnside's lemma. No reflection leaves a solution unchanged, but on a board of one square.
Integer classes_among(const Integer& solutions, int size, detail::Monitor& monitor) {
  if (size == 1) return solutions;
  const detail::Wide half = count_unchanged_by(detail::Turn::half, size, monitor);
  const detail::Wide quarter = count_unchanged_by(detail::Turn::quarter, size, monitor);
  return (solutions + detail::to_integer(half + 2 * quarter)) / 8;
}

Integer count_all(Algorithm algorithm, const Board& board, Device device,
                  detail::Monitor& monitor) {
  if (algorithm == Algorithm::color_split) return count_by_color_split(board, device, monitor);
  if (algorithm == Algorithm::search) return count_by_search(board, monitor);
  return detail::to_integer(count_by_bitboard(detail::SmallBoard(board), monitor));
}

CountResult count_with(Algorithm algorithm, const Board& board, const CountOptions& options,
                       detail::Monitor& monitor) {
  if (detail::is_textbook(algorithm))
    return count_by_textbook(board, algorithm, options.unique, monitor);
  const Integer solutions = count_all(algorithm, board, options.device, monitor);
  return {.count = options.unique ? classes_among(solutions, board.size(), monitor) : solutions};
}

/// The algorithm that the options call for, which may still be automatic.
Algorithm requested_algorithm(const CountOptions& options) {
  if (options.algorithm == Algorithm::construct || options.algorithm == Algorithm::local_search) {
    throw Error(fmt::format("algorithm {} cannot count solutions", name(options.algorithm)));
  }
  if (options.device == Device::cpu) return options.algorithm;
  detail::check_color_split(options.algorithm, "device cuda");
  return Algorithm::color_split;
}

}  // namespace

CountResult count(const Board& board, const CountOptions& options) {
  Algorithm algorithm = requested_algorithm(options);
  detail::check_count_size(board, algorithm);
  if (options.unique) detail::check_unique_applies(board);
  detail::Monitor monitor(options.control);
  if (algorithm == Algorithm::automatic) algorithm = detail::fastest_counter(board, monitor);

  CountResult result;
  if (board.size() > 0) result = count_with(algorithm, board, options, monitor);
  result.algorithm = algorithm;
  result.complete = !monitor.stopped();
  if (!result.complete) result.count = 0;
  return result;
}

}  // namespace nqueens
