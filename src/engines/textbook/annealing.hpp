#pragma once

#include <cmath>

#include "engines/textbook/full_board.hpp"

namespace nqueens::detail::textbook {

/// Simulated annealing: try a random move of one queen within its row. Make it unless it adds
/// attacks, and even then by a chance that falls as the temperature does.
template <class Observer>
void anneal(const OpenSquares& board, double temperature, double cooling, std::uint64_t max_steps,
            Random& random, Observer& observer) {
  FullBoard queens(board, board.random_placement(random));
  observer.start(queens.columns(), queens.attacks());

  for (std::uint64_t step = 0; queens.attacks() > 0; ++step) {
    if (step == max_steps || observer.should_stop()) return;
    const auto row = static_cast<int>(random.below(board.size()));
    const Square to{row, board.random_column(row, random)};
    const int change = queens.attackers(to) - queens.attackers({row, queens.columns()[row]});
    if (change <= 0 || random.uniform() < std::exp(-change / temperature)) {
      queens.move(to);
      observer.move(to, queens.attacks());
    } else {
      observer.decline(to);
    }
    temperature = std::max(temperature * cooling, 1e-9);  // or it would reach 0
  }
  observer.solution(queens.columns());
}

}  // namespace nqueens::detail::textbook
