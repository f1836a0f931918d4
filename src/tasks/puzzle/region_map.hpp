#pragma once

#include <optional>
#include <vector>

#include "nqueens/variants/problem.hpp"
#include "support/monitor.hpp"
#include "support/random.hpp"

namespace nqueens::detail::puzzle {

/// Connected regions, each around its queens of a random solution, which no change takes away.
class RegionMap {
 public:
  /// The size must be 1, or at least 4 for each star. Throws Stopped if the monitor stops it.
  RegionMap(int size, int stars, Random& random, Monitor& monitor);

  /// A square joins another region.
  struct Move {
    int square;
    int region;
  };

  /// A random move of this square to a region beside it, if that leaves its own connected and not
  /// too small.
  std::optional<Move> move_of(int square, Random& random) const;
  /// Returns the move that undoes it.
  Move make(Move move);

  /// Grows with the length of the borders, and with each region's distance from the size that it
  /// was meant to have.
  int ugliness() const;

  int region_of(int square) const { return region_of_[square]; }
  /// With letters in reading order.
  variants::Problem puzzle() const;

 private:
  Placement random_queens(Random& random, Monitor& monitor) const;
  bool link_queens(const Placement& columns, Random& random);
  bool reach_queen(int region, Random& random);
  void choose_sizes(Random& random);
  void grow(Random& random);
  std::vector<int> neighbors_of(int square) const;
  bool stays_connected_without(int square) const;

  int size_;
  int stars_;
  int smallest_region_;
  std::vector<bool> has_queen_;
  std::vector<int> queen_of_;  // by region; its first
  std::vector<int> region_of_;
  std::vector<int> sizes_;
  std::vector<int> wanted_sizes_;
};

}  // namespace nqueens::detail::puzzle
