#pragma once

#include <string_view>

namespace nqueens {

/// Each call documents the ones that it takes, and throws Error for any other.
enum class Algorithm {
  automatic,         ///< the fastest for the board
  color_split,       ///< counts each color of squares apart; it never sees a whole solution
  bitboard,          ///< backtracking on bit masks, in vector lanes
  search,            ///< branches on the row or column with the fewest free squares
  recursive,         ///< textbook backtracking
  iterative,         ///< textbook backtracking without recursion
  permutation,       ///< every permutation of the columns, filtered by diagonals
  construct,         ///< a formula for one solution
  local_search,      ///< a greedy start, repaired by swaps
  forward_checking,  ///< textbook backtracking that strikes out attacked squares
  fewest_values,     ///< forward checking that fills the row with the fewest squares first
  // The rest choose at random, and can fail. Tuning has their parameters.
  las_vegas,      ///< random safe queens in the first rows, then backtracking
  hill_climbing,  ///< the move that leaves the fewest attacks
  min_conflicts,  ///< a random attacked queen goes to its row's least attacked square
  annealing,      ///< random moves, of which ever fewer may add attacks
  genetic,        ///< selection, crossover and mutation
};

/// The name that the command line uses, such as "color-split".
std::string_view name(Algorithm algorithm);

/// The inverse of name(), which also takes "mrv" for fewest_values. Throws Error for an unknown
/// name.
Algorithm algorithm_named(std::string_view name);

}  // namespace nqueens
