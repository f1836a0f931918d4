#pragma once

#include <cstdlib>

#include "board/small_board.hpp"
#include "nqueens/board.hpp"

namespace nqueens::detail {

/// What a textbook method tells its observer. Observers derive from this one and hide the members
/// that they want; the rest compile to nothing.
struct SilentObserver {
  /// The search has reached a partial placement. The root and the solutions are nodes too.
  void node(PlacementView /*placed*/) {}
  /// The board forbids this square.
  void blocked(Square /*square*/) {}
  /// A queen was tested against one above it.
  void attack_test(Square /*queen*/, Square /*above*/, bool /*attacked*/) {}
  void solution(PlacementView /*columns*/) {}
  /// The queen of this row was taken back.
  void backtrack(int /*row*/) {}
  /// Asked at every node. True ends the search.
  bool should_stop() { return false; }
};

/// Whether a queen may stand on a square, given the columns of the queens in the rows above it.
template <class Observer>
bool is_safe(const SmallBoard& board, PlacementView columns, Square queen, Observer& observer) {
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

}  // namespace nqueens::detail
