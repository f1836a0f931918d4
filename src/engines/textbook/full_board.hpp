#pragma once

#include <cstdint>

#include "engines/textbook/open_squares.hpp"

namespace nqueens::detail::textbook {

/// The state of a local search: a queen in each row, attacked or not. It keeps the number of queens
/// on each column and diagonal, so what a move would change takes three looks.
class FullBoard {
 public:
  /// More than any square's attackers.
  static constexpr int not_free = 1 << 30;

  /// Rows past the placement's end have no queen yet.
  FullBoard(const OpenSquares& board, PlacementView columns)
      : board_(board), queens_on_(5LL * board.size()) {
    columns_.reserve(board.size());
    for (const int column : columns) add_row(column);
  }

  const Placement& columns() const { return columns_; }
  /// The pairs of queens on one line, whatever stands between them.
  std::int64_t attacks() const { return attacks_; }

  /// The queens of other rows that attack a square.
  int attackers(Square square) const {
    const auto [column, rising, falling] = board_.lines_of(square);
    const int own =
        square.row < std::ssize(columns_) && columns_[square.row] == square.column ? 3 : 0;
    return queens_on_[column] + queens_on_[rising] + queens_on_[falling] - own;
  }

  /// The same for each square of a row, or `not_free`. Valid until the next call.
  const std::vector<int>& attackers_along(int row);

  void add_row(int column) {
    count_in({static_cast<int>(columns_.size()), column});
    columns_.push_back(column);
  }

  /// Takes the queen of the square's row there.
  void move(Square to) {
    for (const std::size_t line : board_.lines_of({to.row, columns_[to.row]}))
      attacks_ -= --queens_on_[line];
    count_in(to);
    columns_[to.row] = to.column;
  }

 private:
  void count_in(Square queen) {
    for (const std::size_t line : board_.lines_of(queen)) attacks_ += queens_on_[line]++;
  }

  const OpenSquares& board_;
  Placement columns_;
  std::vector<int> queens_on_;  // by line
  std::vector<int> along_row_;
  std::int64_t attacks_ = 0;
};

/// The place of the least value; among equals, a random one.
int random_least(const std::vector<int>& values, Random& random);

}  // namespace nqueens::detail::textbook
