#pragma once

#include <vector>

#include "nqueens/variants/problem.hpp"

namespace nqueens::detail {

/// Squares that hold at most so many queens between them, mostly one. Queens that break a rule
/// overfill such a line, so code that works from the lines needs to know no rule.
struct RuleLine {
  /// The lines of each kind before knight_move are a family: they hold every square once.
  enum class Kind { row, column, region, rising, falling, knight_move, block };

  Kind kind;
  int index;  ///< among its kind
  /// Whether it must be filled, since its family has room for only as many queens as there are.
  bool exact;
  std::vector<int> squares;  ///< numbered in reading order
  int holds = 1;

  bool is_in_family() const { return kind < Kind::knight_move; }
};

/// In the order of their kinds. They hold blocked squares too, and take memory for every square.
std::vector<RuleLine> rule_lines(const variants::Problem& problem);

inline int number_of(Square square, variants::Shape shape) {
  return square.row * shape.columns + square.column;
}

inline Square square_numbered(int number, variants::Shape shape) {
  return {number / shape.columns, number % shape.columns};
}

}  // namespace nqueens::detail
