#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engines/deduce/layout.hpp"
#include "engines/general/square_set.hpp"
#include "model/rule_lines.hpp"

// The engine for any rules. It knows them only as lines.
namespace nqueens::detail::general {

/// What is left of a problem once some queens stand.
struct Position {
  SquareSet free;
  int left = 0;  ///< the queens still to place; below 0 if there are too many
  /// The queens that stand, where a line holds several. Otherwise `free` says all that matters.
  SquareSet placed{};
};

/// A problem as tables, which any number of threads may read. Under a symmetry, a move places or
/// excludes a square's whole orbit.
class Model {
 public:
  /// The table of attacks grows as the square of this: to 12 MiB.
  static constexpr std::int64_t max_squares = 10'000;
  static bool holds(variants::Shape shape) {
    return std::int64_t{shape.rows} * shape.columns <= max_squares;
  }

  /// The problem must have no refutation_of().
  explicit Model(const variants::Problem& problem);

  const variants::Problem& problem() const { return problem_; }
  variants::Shape shape() const { return problem_.shape(); }
  int squares() const { return static_cast<int>(turned_.size()); }
  const std::vector<RuleLine>& lines() const { return lines_; }
  /// Null unless some line holds several queens.
  const deduce::Layout* star_layout() const { return star_layout_ ? &*star_layout_ : nullptr; }
  /// The queens of one move.
  int orbit_size() const { return orbit_size_; }
  int turned(int square) const { return turned_[square]; }

  /// With the given queens placed. Empty if they attack each other, or stand on blocked squares.
  const std::optional<Position>& start() const { return start_; }

  /// The squares that a move here takes from the free ones, its own included.
  const SquareSet& attacks(int square) const { return attacks_[square]; }

  /// The square must be free in `from`, which may be the same as `to`. Lines that hold several
  /// queens are left to Brancher::narrow().
  void place(const Position& from, int square, Position& to) const {
    to.free.assign_difference(from.free, attacks_[square]);
    to.left = from.left - orbit_size_;
    if (!star_layout_) return;
    to.placed = from.placed;
    to.placed.add(square);
  }
  void exclude(Position& position, int square) const {
    for (int i = 0; i < orbit_size_; ++i, square = turned_[square]) position.free.remove(square);
  }

 private:
  void find_attacks();
  void join_orbits(SquareSet& free);
  std::optional<Position> place_given_queens(SquareSet free) const;

  variants::Problem problem_;
  std::vector<RuleLine> lines_;
  int orbit_size_;
  std::vector<int> turned_;
  std::vector<SquareSet> attacks_;
  std::optional<deduce::Layout> star_layout_;
  std::optional<Position> start_;
};

}  // namespace nqueens::detail::general
