#pragma once

#include "engines/textbook/full_board.hpp"

namespace nqueens::detail::textbook {

/// Min-conflicts, after Minton, Johnston, Philips and Laird: give each row in turn its least
/// attacked square. Then take a random queen that is attacked, and do the same for her, over and
/// over.
template <class Observer>
void min_conflicts(const OpenSquares& board, std::uint64_t max_steps, Random& random,
                   Observer& observer) {
  FullBoard queens(board, {});
  for (int row = 0; row < board.size(); ++row) {
    if (observer.should_stop()) return;
    queens.add_row(random_least(queens.attackers_along(row), random));
  }
  observer.start(queens.columns(), queens.attacks());

  for (std::uint64_t step = 0; queens.attacks() > 0; ++step) {
    if (step == max_steps || observer.should_stop()) return;
    int row = 0;
    do {
      row = static_cast<int>(random.below(board.size()));
    } while (queens.attackers({row, queens.columns()[row]}) == 0);
    const Square to{row, random_least(queens.attackers_along(row), random)};
    queens.move(to);
    observer.move(to, queens.attacks());
  }
  observer.solution(queens.columns());
}

}  // namespace nqueens::detail::textbook
