#include "complete/completion.hpp"

#include <algorithm>
#include <utility>

#include "complete/greedy_fill.hpp"
#include "complete/search.hpp"

namespace nqueens::detail::complete {
namespace {

// The rows that a greedy fill leaves to the search. Fewer would often have a row with no square.
constexpr std::size_t kLastRows = 128;

/// A failure here proves nothing, since the greedy queens may be to blame.
bool fill_and_search(OpenLines& open, int attempt, std::uint64_t seed, Monitor& monitor,
                     std::uint64_t& nodes) {
  Random random(seed, attempt);
  const std::size_t last_rows = kLastRows << std::min(attempt / 2, 4);
  if (!fill_greedily(open, last_rows, random, monitor)) return false;
  Search search(open, monitor);
  const Outcome outcome = search.solve(random.next(), 1 + attempt / 4);
  nodes += search.nodes();
  return outcome == Outcome::solved;
}

}  // namespace

SolveResult solve(const Board& board, std::uint64_t seed, Monitor& monitor) {
  const std::int64_t open_rows = board.size() - std::ssize(board.queens());
  const bool searchable = open_rows <= FreeSquares::max_size;
  const int attempts = open_rows <= std::int64_t{2 * kLastRows} ? 0 : searchable ? 3 : 24;
  std::uint64_t nodes = 0;
  for (int attempt = 0; attempt < attempts; ++attempt) {
    OpenLines open(board, monitor);
    if (monitor.stopped()) return {.nodes = nodes};
    if (open.impossible || (attempt == 0 && tight_lines_are_crowded(open, monitor))) {
      return {Outcome::none};
    }
    if (fill_and_search(open, attempt, seed, monitor, nodes)) {
      return {.outcome = Outcome::solved, .placement = std::move(open.placement), .nodes = nodes};
    }
  }
  if (!searchable) return {.nodes = nodes};

  OpenLines open(board, monitor);
  Search search(open, monitor);
  const Outcome outcome = search.solve(seed);
  return {.outcome = outcome,
          .placement = outcome == Outcome::solved ? std::move(open.placement) : Placement(),
          .nodes = nodes + search.nodes()};
}

}  // namespace nqueens::detail::complete
