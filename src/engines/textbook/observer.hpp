#pragma once

#include <cstdint>

#include "nqueens/board.hpp"

namespace nqueens::detail::textbook {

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

  // For the methods that fill the rows in any order. A new queen makes a node.
  void place(Square /*queen*/) {}
  void take_back(Square /*queen*/) {}
  /// A square that was left in an open row was tested against a new queen.
  void strike_test(Square /*square*/, Square /*queen*/, bool /*attacked*/) {}

  // For local search, with the pairs of queens that then attack each other.
  void start(PlacementView /*columns*/, std::int64_t /*attacks*/) {}
  void move(Square /*to*/, std::int64_t /*attacks*/) {}
  void decline(Square /*to*/) {}
  void generation(PlacementView /*fittest*/, std::int64_t /*attacks*/) {}

  /// Asked at every node or move. True ends the search.
  bool should_stop() { return false; }
};

}  // namespace nqueens::detail::textbook
