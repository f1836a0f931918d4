#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "nqueens/board.hpp"

namespace nqueens::detail::judge {

/// An earlier queen, and a square that is tested against her.
struct Meeting {
  int size;
  Square queen;
  Square square;

  int down() const { return square.row - queen.row; }
  bool column() const { return square.column == queen.column; }
  bool rising() const { return queen.column - square.column == down(); }
  bool falling() const { return square.column - queen.column == down(); }
  bool diagonal() const { return rising() || falling(); }
  bool any() const { return column() || diagonal(); }
};

/// Recursive backtracking with one mistake. The defaults are the right program.
struct Mutation {
  enum class Quits { never, at_solution, after_safe_column, at_attacked_column, below_first_row };
  enum class Reports {
    each,
    twice,
    without_last_queen,
    in_every_order,
    one_board,
    first_of_class,
    nodes,
    placements,
    nothing
  };

  /// Its name, a colon, and what to do. Several forms of one mistake have the same.
  std::string_view cause;
  /// Whether a queen that stands rules out a square in a later row.
  bool (*attacks)(Meeting) = [](Meeting meeting) { return meeting.any(); };
  /// Whether one that was taken back still rules out a square in any row.
  bool (*lingers)(Meeting) = nullptr;
  bool (*tries)(Square square, int size) = nullptr;
  int (*size_for)(int size) = [](int size) { return size; };
  bool obeys_board = true;
  Quits quits = Quits::never;
  Reports reports = Reports::each;
  int skipped_row = 0;  ///< 1 for the first, and -1 for the last
};

std::span<const Mutation> mutations();

}  // namespace nqueens::detail::judge
