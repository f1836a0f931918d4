// The first square that is left, in reading order, needs a block, and there is nothing to cover
// above it. So the block reaches down, and either to the left or to the right. Mostly only one of
// the two covers anything more, and otherwise both are tried.
#include "engines/deduce/blocks.hpp"

#include <algorithm>
#include <utility>

namespace nqueens::detail::deduce {
namespace {

/// `upper` and `lower` are what is left of `row` and the next. Each block of the cover that it
/// finds goes to `keep`.
template <class Keep>
bool cover(std::span<const LineMask> rows, int row, LineMask upper, LineMask lower, int blocks,
           Keep keep) {
  while (upper == 0) {
    if (++row >= std::ssize(rows)) return true;
    upper = std::exchange(lower, row + 1 < std::ssize(rows) ? rows[row + 1] : 0);
    // Blocks on the last two rows reach both, so only their columns matter.
    if (row + 2 == std::ssize(rows)) upper |= std::exchange(lower, 0);
  }
  if (blocks == 0) return false;
  const LineMask first = upper & -upper;
  const auto covers_with = [&](LineMask block) {
    if (!cover(rows, row, upper & ~block, lower & ~block, blocks - 1, keep)) return false;
    keep(Square{row, std::countr_zero(block)});
    return true;
  };
  if ((lower & first >> 1) != 0) {
    if (covers_with(first | first >> 1)) return true;
    if (((upper | lower) & first << 1) == 0) return false;
  }
  return covers_with(first | first << 1);
}

template <class Keep>
bool cover(std::span<const LineMask> rows, int blocks, Keep keep) {
  return blocks >= 0 && (rows.empty() || cover(rows, -1, 0, rows[0], blocks, keep));
}

}  // namespace

bool fit_in_blocks(std::span<const LineMask> rows, int blocks) {
  return cover(rows, blocks, [](Square /*block*/) {});
}

bool fit_in_blocks(const Patch& squares, int blocks) {
  const LineMask used = squares.used_rows();
  const auto rows = squares.rows().first(std::bit_width(used));
  return fit_in_blocks(used == 0 ? rows : rows.subspan(std::countr_zero(used)), blocks);
}

std::vector<Square> blocks_over(const Patch& squares, int size) {
  std::vector<Square> blocks;
  const auto keep = [&](Square block) {
    blocks.push_back({std::min(block.row, size - 2), std::min(block.column, size - 2)});
  };
  const auto rows = squares.rows().first(std::bit_width(squares.used_rows()));
  for (int fewest = 0; !cover(rows, fewest, keep);) ++fewest;
  std::sort(blocks.begin(), blocks.end());
  return blocks;
}

Patch squares_of_blocks(std::span<const Square> blocks) {
  Patch squares;
  for (const Square block : blocks) {
    for (const int corner : {0, 1, 2, 3})
      squares.add({block.row + corner / 2, block.column + corner % 2});
  }
  return squares;
}

}  // namespace nqueens::detail::deduce
