#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "nqueens/algorithm.hpp"
#include "nqueens/board.hpp"

namespace nqueens::detail {

/// One thing that a textbook method did.
struct SearchStep {
  enum class Kind : char {
    root = 'R',
    place = 'P',     ///< a new node: the square has a queen
    attacked = 'X',  ///< the square is attacked by the queen of row `attacker`
    blocked = 'H',   ///< the board forbids the square
    solution = 'S',
    back = 'B',  ///< the row's queen is taken back
    end = 'E',
  };

  Kind kind = Kind::root;
  Square square{};
  int attacker = 0;
  int attack_tests = 0;  ///< since the step before
};

/// Throws Error for a size that trace_search() cannot take.
void check_trace_size(std::uint64_t size);

/// The root, and then up to `most_steps` steps of Algorithm::recursive, iterative or permutation.
/// The last is Kind::end unless the search was cut short.
std::vector<SearchStep> trace_search(const Board& board, Algorithm algorithm,
                                     std::size_t most_steps);

/// One thing that local search did. Only a swap uses `other_row`.
struct RepairStep {
  enum class Kind {
    place,    ///< the greedy start found a safe square
    force,    ///< it found none, so the queen waits for repair
    swap,     ///< the square's row and the other row exchange columns
    restart,  ///< the board is cleared
  };

  Kind kind = Kind::place;
  Square square{};
  int other_row = 0;
};

/// The steps by which Algorithm::local_search solves an empty board.
std::vector<RepairStep> trace_repair(int size, std::uint64_t seed);

}  // namespace nqueens::detail
