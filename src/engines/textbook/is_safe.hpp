#pragma once

#include <cstdlib>

#include "engines/textbook/observer.hpp"
#include "model/small_board.hpp"

namespace nqueens::detail::textbook {

/// Whether a queen may stand on a square, given the columns of the queens in the rows above it. Two
/// queens share a diagonal if they are as many columns apart as rows.
template <class Observer>
bool is_safe(const auto& board, PlacementView columns, Square queen, Observer& observer) {
  if (!board.is_free(queen)) {
    observer.blocked(queen);
    return false;
  }
  for (int row = 0; row < queen.row; ++row) {
    const int distance = std::abs(queen.column - columns[row]);
    const bool attacked = distance == 0 || distance == queen.row - row;
    observer.attack_test(queen, Square{row, columns[row]}, attacked);
    if (attacked) return false;
  }
  return true;
}

}  // namespace nqueens::detail::textbook
