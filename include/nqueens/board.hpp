#pragma once

#include <compare>
#include <cstdint>
#include <span>
#include <vector>

namespace nqueens {

/// Rows count from the top and columns from the left, both from 0.
struct Square {
  int row = 0;
  int column = 0;

  friend auto operator<=>(const Square&, const Square&) = default;
};

/// The column of each row's queen, top row first.
using Placement = std::vector<int>;

/// A placement that a call lends to a visitor. Copy it to keep it.
using PlacementView = std::span<const int>;

/// A problem: a size, the queens that a solution must include, and the squares that it must avoid.
/// Given queens may attack each other; such a board has no solution. Nor has a board of size 0.
class Board {
 public:
  static constexpr int max_size = 2'000'000'000;

  /// Throws Error for a size outside 0 to max_size, or a square that is off the board.
  explicit Board(std::int64_t size, std::vector<Square> queens = {},
                 std::vector<Square> blocked = {});

  /// A board with a queen in each row, at these columns. Throws Error if one is off the board.
  static Board from_placement(PlacementView columns, std::vector<Square> blocked = {});

  [[nodiscard]] Board with_queen(Square square) const;
  [[nodiscard]] Board with_blocked(Square square) const;

  int size() const { return size_; }
  /// Sorted by row, then column, with no square twice.
  const std::vector<Square>& queens() const { return queens_; }
  /// Sorted by row, then column, with no square twice.
  const std::vector<Square>& blocked() const { return blocked_; }
  /// Whether it has neither given queens nor blocked squares.
  bool is_empty() const { return queens_.empty() && blocked_.empty(); }

  friend bool operator==(const Board&, const Board&) = default;

 private:
  int size_;
  std::vector<Square> queens_;
  std::vector<Square> blocked_;
};

}  // namespace nqueens
