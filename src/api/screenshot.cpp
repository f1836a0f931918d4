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

/// Whether a region is a large rectangle inside the board, as a dialog on its lines would be.
bool may_hold_dialog(const variants::Regions& regions) {
  constexpr int kSmallestDialog = 8;
  const int size = regions.size();
  for (int region = 0; region < size; ++region) {
    Square first{size, size};
    Square last{0, 0};
    int squares = 0;
    for (int number = 0; number < size * size; ++number) {
      const Square at{number / size, number % size};
      if (regions.region_of(at) != region) continue;
      first = {std::min(first.row, at.row), std::min(first.column, at.column)};
      last = {std::max(last.row, at.row), std::max(last.column, at.column)};
      ++squares;
    }
    if (squares >= kSmallestDialog && first.row > 0 && last.row < size - 1 &&
        squares == (last.row - first.row + 1) * (last.column - first.column + 1))
      return true;
  }
  return false;
}

}  // namespace

// A calendar may have n colors too, and so may a corner of a board, or one under a dialog. But the
// first seldom has a solution, and the others seldom just one, unless they are small.
variants::Problem read_screenshot(const Pixels& pixels) {
  const auto [puzzle, may_be_cut_off] = detail::screenshot::find_puzzle(pixels);
  const int size = puzzle.shape().rows;
  variants::Rules rules = puzzle.rules();
  const bool may_be_covered = may_hold_dialog(*rules.regions);
  bool has_solutions = false;
  for (; rules.stars <= std::min(size / 4, variants::Rules::max_stars); ++rules.stars) {
    const int solutions = few_solutions_of(variants::Problem(size, rules));
    has_solutions |= solutions > 0;
    if (may_be_cut_off && size <= 6) continue;
    if (may_be_cut_off || may_be_covered ? solutions == 1 : solutions > 0) return puzzle;
  }
  throw Error(fmt::format("the picture shows a grid of {0} x {0} squares, but {1}", size,
                          may_be_cut_off  ? "it may be cut off; leave some room around the board"
                          : has_solutions ? "something may cover a part of it"
                                          : "its regions have no solution"));
}

}  // namespace nqueens::puzzles
