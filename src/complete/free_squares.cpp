#include "complete/free_squares.hpp"

#include <algorithm>

namespace nqueens::detail {

FreeSquares::FreeSquares(const OpenLines& open)
    : size_(static_cast<int>(open.rows.size())),
      rows_(open.rows),
      columns_(open.columns),
      bits_(2 * size_, size_) {
  for (int row = 0; row < size_; ++row) {
    auto hole = std::lower_bound(open.holes.begin(), open.holes.end(), Square{rows_[row], 0});
    for (int column = 0; column < size_; ++column) {
      const Square square = original({row, column});
      while (hole != open.holes.end() && *hole < square) ++hole;
      const bool is_hole = hole != open.holes.end() && *hole == square;
      if (!is_hole && !open.is_on_taken_diagonal(square)) flip({row, column});
    }
  }
}

}  // namespace nqueens::detail
