#include "engines/textbook/full_board.hpp"

#include <climits>

namespace nqueens::detail::textbook {

const std::vector<int>& FullBoard::attackers_along(int row) {
  const int size = board_.size();
  const auto [column, rising, falling] = board_.lines_of({row, 0});
  along_row_.resize(size);
  for (int step = 0; step < size; ++step)
    along_row_[step] =
        queens_on_[column + step] + queens_on_[rising + step] + queens_on_[falling + step];
  if (row < std::ssize(columns_)) along_row_[columns_[row]] -= 3;
  for (int step = 0; !board_.are_all_free() && step < size; ++step) {
    if (!board_.is_free({row, step})) along_row_[step] = not_free;
  }
  return along_row_;
}

// Both loops are far quicker than one that keeps a list of the equals.
int random_least(const std::vector<int>& values, Random& random) {
  int least = INT_MAX;
  for (const int value : values) least = std::min(least, value);
  std::size_t place = 0;
  do {
    place = random.below(values.size());
  } while (values[place] != least);
  return static_cast<int>(place);
}

}  // namespace nqueens::detail::textbook
