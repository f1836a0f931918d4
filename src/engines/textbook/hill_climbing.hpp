#pragma once

#include "engines/textbook/full_board.hpp"

namespace nqueens::detail::textbook {

/// Hill climbing by steepest descent, after Russell and Norvig: of all the moves of one queen
/// within its row, make one that leaves the fewest attacks. It is stuck once none leaves fewer than
/// now, but may make up to `sideways` level moves in a row, to cross a plateau.
template <class Observer>
void climb_hill(const OpenSquares& board, int sideways, Random& random, Observer& observer) {
  FullBoard queens(board, board.random_placement(random));
  observer.start(queens.columns(), queens.attacks());

  std::vector<Square> best_moves;
  for (int level_moves = 0; queens.attacks() > 0;) {
    int best_change = level_moves < sideways ? 0 : -1;  // the worst that is allowed
    best_moves.clear();
    for (int row = 0; row < board.size(); ++row) {
      const int now = queens.columns()[row];
      const int attackers_now = queens.attackers({row, now});
      for (int column = 0; column < board.size(); ++column) {
        const int change = queens.attackers({row, column}) - attackers_now;
        if (change > best_change || column == now || !board.is_free({row, column})) continue;
        if (change < best_change) best_moves.clear();
        best_change = change;
        best_moves.push_back({row, column});
      }
    }
    if (best_moves.empty() || observer.should_stop()) return;
    level_moves = best_change == 0 ? level_moves + 1 : 0;
    const Square to = best_moves[random.below(best_moves.size())];
    queens.move(to);
    observer.move(to, queens.attacks());
  }
  observer.solution(queens.columns());
}

}  // namespace nqueens::detail::textbook
