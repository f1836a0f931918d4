#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "nqueens/board.hpp"
#include "nqueens/variants/regions.hpp"

namespace nqueens::variants {

struct Shape {
  /// A square.
  Shape(std::int64_t size) : Shape(size, size) {}
  /// Throws Error for a side outside 0 to Board::max_size.
  Shape(std::int64_t rows, std::int64_t columns);

  bool is_square() const { return rows == columns; }

  friend bool operator==(const Shape&, const Shape&) = default;

  int rows;
  int columns;
};

/// "8" or "4x6".
std::string name(Shape shape);

enum class Piece {
  queen,
  amazon,  ///< a queen that also moves as a knight
};

/// A turn of the board that must leave a solution unchanged.
enum class Symmetry { none, half, quarter };

/// The names that the command line uses. The inverses throw Error for an unknown name, and take
/// "superqueen" for an amazon.
std::string_view name(Piece piece);
std::string_view name(Symmetry symmetry);
Piece piece_named(std::string_view name);
Symmetry symmetry_named(std::string_view name);

/// The defaults are the classic rules.
struct Rules {
  /// How many queens a solution has; by default, as many as the shorter side.
  std::optional<std::int64_t> place{};
  /// Moves that leave the board come back on its other side. For square boards.
  bool torus = false;
  Piece piece = Piece::queen;
  /// A quarter turn is for square boards.
  Symmetry symmetry = Symmetry::none;
  /// Makes it a region puzzle: a queen in each row, column and region, and no two that touch, even
  /// at a corner. Longer diagonals are free. It goes with none of the rules above.
  std::optional<Regions> regions{};
  /// Makes a region puzzle a Star Battle: this many queens, or stars, in each row, column and
  /// region. A Placement then has as many columns for each row, from left to right.
  int stars = 1;

  static constexpr int max_stars = 6;

  friend bool operator==(const Rules&, const Rules&) = default;
};

/// In a Placement, the column of a row that is empty.
inline constexpr int no_queen = -1;

/// A shape, rules, the queens that a solution must include, and the squares that it must avoid. One
/// with more queens than fit has no solution. Nor has one with no squares. A call that knows
/// only the classic rules, such as estimate(), throws Error for any others.
class Problem {
 public:
  /// These throw Error for a negative number of queens, for rules that do not fit the shape or each
  /// other, and for a square that is off the board.
  explicit Problem(Shape shape, Rules rules = {}, std::vector<Square> queens = {},
                   std::vector<Square> blocked = {});
  Problem(Board board, Rules rules);
  /// The classic case. No square is copied.
  Problem(Board board) : shape_(board.size()), squares_(std::move(board)) {}

  [[nodiscard]] Problem with_queen(Square square) const;
  [[nodiscard]] Problem with_blocked(Square square) const;
  /// With a placement's queens instead of the given ones. Throws Error if it does not fit.
  [[nodiscard]] Problem with_placement(PlacementView columns) const;

  Shape shape() const { return shape_; }
  const Rules& rules() const { return rules_; }
  /// How many queens a solution has, the given ones included.
  std::int64_t queens_to_place() const;
  /// How many entries a solution's Placement has.
  int placement_size() const { return shape_.rows * rules_.stars; }
  /// Both sorted by row, then column, with no square twice.
  const std::vector<Square>& queens() const { return squares_.queens(); }
  const std::vector<Square>& blocked() const { return squares_.blocked(); }
  /// Whether it has no given queens, blocked squares or regions, and so has the shape's symmetries.
  bool is_empty() const { return squares_.is_empty() && !rules_.regions; }

  /// The same problem as a Board, or null unless the shape is square and the rules are classic.
  const Board* classic() const;
  /// The same for work that takes no variant. Throws Error, naming the work and the rule.
  const Board& classic_for(std::string_view work) const;

  friend bool operator==(const Problem&, const Problem&) = default;

 private:
  void check() const;

  Shape shape_;
  Rules rules_;
  Board squares_;  // on the smallest square that holds the shape
};

/// For a message, one thing that keeps a problem from being classic, such as "a torus".
std::string variant_of(const Problem& problem);

}  // namespace nqueens::variants
