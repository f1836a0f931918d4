#pragma once

#include <vector>

#include "engines/deduce/patch.hpp"

// A block is 2 x 2 squares. They all touch, so it holds one queen at most, and squares that k
// blocks cover have room for k queens at most.
namespace nqueens::detail::deduce {

/// Whether this many blocks cover the squares. Fewer than 0 cover nothing.
bool fit_in_blocks(std::span<const LineMask> rows, int blocks);
bool fit_in_blocks(const Patch& squares, int blocks);

/// The top left squares of the fewest blocks that cover them, on a board of this size.
std::vector<Square> blocks_over(const Patch& squares, int size);
Patch squares_of_blocks(std::span<const Square> blocks);

/// Calls visit(square) for `count` of the squares that do not touch, which it takes greedily from
/// the first on, or from the last. Returns false if they run out.
template <class Visit>
bool spread_over(const Patch& squares, int count, bool from_last, Visit visit) {
  const auto next_of = [&](LineMask mask) {
    return from_last ? kLargest - 1 - std::countl_zero(mask) : std::countr_zero(mask);
  };
  LineMask touched = 0;
  int last_row = 0;
  for (LineMask rows = squares.used_rows(); rows != 0 && count > 0;) {
    const int row = next_of(rows);
    rows ^= LineMask{1} << row;
    const bool adjoins = row == last_row + (from_last ? -1 : 1);
    LineMask rest = squares.rows()[row] & ~(adjoins ? touched : 0);
    for (touched = 0, last_row = row; rest != 0 && count > 0; --count) {
      const int column = next_of(rest);
      visit(Square{row, column});
      touched |= static_cast<LineMask>(std::uint64_t{7} << column >> 1);
      rest &= ~touched;
    }
  }
  return count <= 0;
}

}  // namespace nqueens::detail::deduce
