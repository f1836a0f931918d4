#include "nqueens/count.hpp"

#include "api/choice.hpp"
#include "bitboard/bitboard.hpp"
#include "bitboard/rotations.hpp"
#include "board/symmetry.hpp"
#include "complete/search.hpp"
#include "support/to_integer.hpp"
#include "textbook/textbook.hpp"

namespace nqueens {
namespace {

using namespace detail;

CountResult count_by_textbook(const Board& board, Algorithm algorithm, bool unique,
                              Monitor& monitor) {
  std::uint64_t found = 0;
  const auto tally = [&](PlacementView solution) {
    found += !unique || is_first_of_class(solution) ? 1 : 0;
    return true;
  };
  const auto effort = textbook::list(algorithm, SmallBoard(board), tally, monitor);
  return {.count = found, .nodes = effort.nodes, .attack_tests = effort.attack_tests};
}

/// By Burnside's lemma. No reflection leaves a solution unchanged, but on a board of one square.
Integer classes_among(const Integer& solutions, int size, Monitor& monitor) {
  if (size == 1) return solutions;
  const Wide half = count_unchanged_by(bitboard::Turn::half, size, monitor);
  const Wide quarter = count_unchanged_by(bitboard::Turn::quarter, size, monitor);
  return (solutions + to_integer(half + 2 * quarter)) / 8;
}

Integer count_all(Algorithm algorithm, const Board& board, Device device, Monitor& monitor) {
  if (algorithm == Algorithm::color_split) {
    const auto work = make_work(board, algorithm, monitor);
    return units::count(*work, work->make_workers(device, monitor, {}), monitor);
  }
  if (algorithm == Algorithm::search) {
    complete::OpenLines open(board, monitor);
    return complete::Search(open, monitor).count().value_or(0);
  }
  return to_integer(bitboard::count(SmallBoard(board), monitor));
}

CountResult count_with(Algorithm algorithm, const Board& board, const CountOptions& options,
                       Monitor& monitor) {
  if (textbook::is_textbook(algorithm)) {
    return count_by_textbook(board, algorithm, options.unique, monitor);
  }
  const Integer solutions = count_all(algorithm, board, options.device, monitor);
  return {.count = options.unique ? classes_among(solutions, board.size(), monitor) : solutions};
}

}  // namespace

CountResult count(const Board& board, const CountOptions& options) {
  check_limits(board, options);
  Monitor monitor(options.control);
  const Algorithm algorithm = counting_algorithm(board, options, monitor);
  CountResult result;
  if (board.size() > 0) result = count_with(algorithm, board, options, monitor);
  result.algorithm = algorithm;
  result.stopped_by = monitor.stopped_by();
  result.complete = !result.stopped_by;
  if (!result.complete) result.count = 0;
  return result;
}

}  // namespace nqueens
