#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "nqueens/variants/problem.hpp"
#include "support/random.hpp"

namespace nqueens::detail::textbook {

/// A board of any size, as the squares on which a queen may stand. A given queen is its row's only
/// free square, and the squares that it attacks are not free.
class OpenSquares {
 public:
  /// The board must have no find_obstacle(), so each row has a free square.
  explicit OpenSquares(const Board& board)
      : board_(board), given_(board.size(), variants::no_queen), taken_(5LL * board.size()) {
    for (const Square queen : board.queens()) {
      given_[queen.row] = queen.column;
      for (const std::size_t line : lines_of(queen)) taken_[line] = true;
    }
  }

  int size() const { return board_.size(); }
  bool are_all_free() const { return board_.is_empty(); }

  bool is_free(Square square) const {
    if (are_all_free()) return true;
    if (given_[square.row] != variants::no_queen) return square.column == given_[square.row];
    const auto [column, rising, falling] = lines_of(square);
    return !taken_[column] && !taken_[rising] && !taken_[falling] &&
           !std::binary_search(board_.blocked().begin(), board_.blocked().end(), square);
  }

  int random_column(int row, Random& random) const {
    int column = given_[row];
    while (column == variants::no_queen || !is_free({row, column}))
      column = static_cast<int>(random.below(size()));
    return column;
  }

  /// A random free square of each row.
  Placement random_placement(Random& random) const {
    Placement columns(size());
    for (int row = 0; row < size(); ++row) columns[row] = random_column(row, random);
    return columns;
  }

  /// Numbers a square's column and its two diagonals, from 0 up to 5 x size. Along a row, each of
  /// the three goes up by one.
  std::array<std::size_t, 3> lines_of(Square square) const {
    const std::size_t side = size();
    const std::size_t column = square.column;
    return {column, side + square.row + column, 4 * side - 1 - square.row + column};
  }

 private:
  Board board_;
  Placement given_;
  std::vector<bool> taken_;  // by line
};

}  // namespace nqueens::detail::textbook
