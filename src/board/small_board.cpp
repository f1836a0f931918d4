#include "board/small_board.hpp"

#include <algorithm>
#include <cstdlib>

namespace nqueens::detail {

SmallBoard::SmallBoard(const Board& board) : size_(board.size()) {
  std::fill_n(free_.begin(), size_, all_columns());
  for (const Square hole : board.blocked()) restrict_row(hole.row, ~(1U << hole.column));
  for (const Square queen : board.queens()) {
    const std::uint32_t column = 1U << queen.column;
    for (int row = 0; row < size_; ++row) {
      const int distance = std::abs(row - queen.row);
      restrict_row(row,
                   distance == 0 ? column : ~(column | column << distance | column >> distance));
    }
  }
}

bool SmallBoard::is_empty() const {
  return std::count(free_.begin(), free_.begin() + size_, all_columns()) == size_;
}

}  // namespace nqueens::detail
