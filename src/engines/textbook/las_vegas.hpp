#pragma once

#include "engines/textbook/open_squares.hpp"
#include "engines/textbook/recursive.hpp"

namespace nqueens::detail::textbook {

/// A Las Vegas algorithm, after Brassard and Bratley: a random safe queen in each of the first
/// rows, and backtracking for the rest. It may fail, but a solution that it finds is right.
template <class Observer>
void las_vegas(const OpenSquares& board, int random_rows, Random& random, Observer& observer) {
  Placement columns;
  std::vector<int> safe;
  for (int row = 0; row < std::min(random_rows, board.size()); ++row) {
    observer.node(columns);
    safe.clear();
    for (int column = 0; column < board.size(); ++column) {
      if (is_safe(board, columns, Square{row, column}, observer)) safe.push_back(column);
    }
    if (safe.empty() || observer.should_stop()) return;
    columns.push_back(safe[random.below(safe.size())]);
  }
  extend(board, columns, observer);
}

}  // namespace nqueens::detail::textbook
