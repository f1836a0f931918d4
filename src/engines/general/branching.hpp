#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "engines/deduce/deducer.hpp"
#include "engines/general/model.hpp"

namespace nqueens::detail::general {

/// A line to decide: each of its free squares gets its next queen in turn, and is then left
/// out. Last, perhaps none does.
struct Branch {
  const RuleLine* line;
  bool may_stay_empty;
};

enum class Order {
  quickest,  ///< the line with the fewest ways to go on
  by_rows,   ///< the first row that is open, unless some line leaves no choice
};

/// Chooses the lines of a search. For one thread at a time.
///
/// A line is open while it has a free square. Each queen to come takes one open line of every
/// family. So a family with fewer of them than queens is a dead end, and in one with just as many,
/// no line may stay empty.
class Brancher {
 public:
  Brancher(const Model& model, Order order);

  /// Where lines hold several queens, a few queens seldom empty one, and a dead end would show too
  /// late. So this draws all that a player can deduce, which may solve the position. It returns
  /// false at a dead end.
  bool narrow(Position& position) { return !deducer_ || deduce_in(position); }

  /// Empty at a dead end. The position must have been narrowed, and have queens left to place.
  std::optional<Branch> choose(const Position& position);

  /// The positions that the chosen line leads to, narrowed.
  std::vector<Position> children(const Position& position);

 private:
  /// Rows, columns, and regions or a torus's diagonals. Other families have lines to spare.
  static constexpr int kMostFamilies = 4;

  struct Family {
    int first_line;
    int end_line;
  };

  bool deduce_in(Position& position);
  Branch choose_for_stars(const Position& position) const;

  const Model& model_;
  std::optional<deduce::Deducer> deducer_;
  Order order_;
  std::vector<Family> families_;
  std::vector<std::array<std::uint16_t, kMostFamilies>> lines_through_;  // by square
  std::vector<std::int16_t> free_squares_;                               // by line
};

}  // namespace nqueens::detail::general
