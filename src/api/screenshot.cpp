#include "nqueens/puzzles/screenshot.hpp"

#include <fmt/format.h>

#include "engines/general/search.hpp"
#include "nqueens/error.hpp"
#include "text/screenshot/finder.hpp"

namespace nqueens::puzzles {
namespace {

/// 0, 1, or 2 for more. It is also 2 if a short search does not tell.
int few_solutions_of(const variants::Problem& puzzle) {
  using namespace detail::general;
  const std::uint64_t most_nodes = puzzle.rules().stars > 1 ? 300 : 50'000;
  const Model model(puzzle);
  detail::Monitor monitor({.threads = 1});
  int solutions = 0;
  const auto tally = [&](PlacementView /*solution*/) { return ++solutions < 2; };
  return LineSearch(model, Order::quickest, monitor).list(tally, {.most_nodes = most_nodes})
             ? solutions
             : 2;
}

}  // namespace

// A calendar may have n colors too, and so may a corner of a board. But the first seldom has a
// solution, and the second seldom just one, unless it is small.
variants::Problem read_screenshot(const Pixels& pixels) {
  const auto [puzzle, may_be_cut_off] = detail::screenshot::find_puzzle(pixels);
  const int size = puzzle.shape().rows;
  variants::Rules rules = puzzle.rules();
  for (; rules.stars <= std::min(size / 4, variants::Rules::max_stars); ++rules.stars) {
    const int solutions = few_solutions_of(variants::Problem(size, rules));
    if (may_be_cut_off ? solutions == 1 && size > 6 : solutions > 0) return puzzle;
  }
  throw Error(fmt::format("the picture shows a grid of {0} x {0} squares, but {1}", size,
                          may_be_cut_off ? "it may be cut off; leave some room around the board"
                                         : "its regions have no solution"));
}

}  // namespace nqueens::puzzles
