#include "tasks/judge/codes.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>
#include <vector>

#include "nqueens/error.hpp"
#include "nqueens/list.hpp"
#include "support/monitor.hpp"
#include "support/wide.hpp"

namespace nqueens::detail::judge {

Coder::Coder(const variants::Problem& problem)
    : shape_(problem.shape()),
      empty_rows_(static_cast<int>(
          shape_.rows - std::min<std::int64_t>(problem.queens_to_place(),
                                               std::min(shape_.rows, shape_.columns)))) {}

int Coder::radix(int row) const {
  return empty_rows_ == 0 ? shape_.columns - row
                          : shape_.columns - std::max(row - empty_rows_, 0) + 1;
}

void Coder::prepare(const variants::Problem& problem, const Control& control) {
  constexpr std::size_t kMostStarSolutions = 200'000;
  if (problem.rules().stars > 1) {
    const auto keep = [&](PlacementView solution) {
      if (star_solutions_.size() == kMostStarSolutions)
        throw Error("the puzzle has more solutions than the limit of 200000 for judging a list");
      star_solutions_.emplace_back(solution.begin(), solution.end());
      return true;
    };
    if (!list(problem, keep, {.control = control}).complete) throw Stopped();
    return;
  }
  Wide room = ~Wide{0};
  for (int row = 0; row < shape_.rows; ++row) room /= radix(row);
  if (room > 0) return;
  throw Error("size " + name(shape_) +
              " is past the limit of about 26 for judging a list with empty rows; a total alone is "
              "judged up to 32");
}

Code Coder::code_of(PlacementView columns) const {
  if (!star_solutions_.empty()) {
    const auto found =
        std::ranges::lower_bound(star_solutions_, columns, std::ranges::lexicographical_compare);
    return {0, static_cast<std::uint64_t>(found - star_solutions_.begin())};
  }
  Wide place = 0;
  std::uint32_t used = 0;
  for (int row = 0; row < shape_.rows; ++row) {
    const int column = columns[row];
    place *= radix(row);
    if (column == variants::no_queen) {
      place += radix(row) - 1;
    } else {
      place += column - std::popcount(used & ((1U << column) - 1));
      used |= 1U << column;
    }
  }
  return {static_cast<std::uint64_t>(place >> 64), static_cast<std::uint64_t>(place)};
}

Placement Coder::placement_of(Code code) const {
  if (!star_solutions_.empty()) return star_solutions_[code.low];
  Placement columns(shape_.rows);
  Wide place = Wide{code.high} << 64 | code.low;
  for (int row = shape_.rows - 1; row >= 0; place /= radix(row), --row) {
    columns[row] = static_cast<int>(place % radix(row));
  }
  std::vector<int> left(shape_.columns);
  std::iota(left.begin(), left.end(), 0);
  for (int& entry : columns) {
    if (entry >= std::ssize(left)) {
      entry = variants::no_queen;
    } else {
      left.erase(left.begin() + std::exchange(entry, left[entry]));
    }
  }
  return columns;
}

}  // namespace nqueens::detail::judge
