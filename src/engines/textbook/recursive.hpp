#pragma once

#include "engines/textbook/is_safe.hpp"

namespace nqueens::detail::textbook {

/// Tries every way to extend the queens placed so far. Returns false if the observer stopped it.
template <class Observer>
bool extend(const auto& board, Placement& columns, Observer& observer) {
  observer.node(columns);
  if (observer.should_stop()) return false;

  const int row = static_cast<int>(columns.size());
  if (row == board.size()) {
    observer.solution(columns);
    return true;
  }
  for (int column = 0; column < board.size(); ++column) {
    if (!is_safe(board, columns, Square{row, column}, observer)) continue;
    columns.push_back(column);
    if (!extend(board, columns, observer)) return false;
    columns.pop_back();
    observer.backtrack(row);
  }
  return true;
}

/// Recursive backtracking: a row at a time, testing each column against the queens above.
template <class Observer>
bool backtrack_recursively(const SmallBoard& board, Observer& observer) {
  Placement columns;
  return extend(board, columns, observer);
}

}  // namespace nqueens::detail::textbook
