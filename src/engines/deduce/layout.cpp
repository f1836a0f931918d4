#include "engines/deduce/layout.hpp"

#include <algorithm>
#include <cassert>

namespace nqueens::detail::deduce {

Layout::Layout(const variants::Problem& problem)
    : size_(problem.shape().rows), stars_(problem.rules().stars) {
  assert(size_ <= kLargest && problem.queens_to_place() == size_ * stars_);
  const variants::Shape shape = problem.shape();
  for (int number = 0; number < size_ * size_; ++number)
    fixed_attacks_.emplace_back(square_numbered(number, shape));
  families_.reserve(kMostFamilies);
  for (const RuleLine& line : rule_lines(problem)) {
    Patch on_line;
    for (const int number : line.squares) on_line.add(square_numbered(number, shape));
    // At size 1 the diagonals need their queen too, which adds nothing.
    if (line.exact && line.kind <= RuleLine::Kind::region) {
      if (line.index == 0) families_.push_back({line.kind});
      Family& family = families_.back();
      family.squares[line.index] = on_line;
      on_line.for_each([&](Square at) { family.line_of[at.row][at.column] = line.index; });
    } else {
      for (const int number : line.squares) fixed_attacks_[number] |= on_line;
    }
  }
  if (problem.rules().regions) std::rotate(families_.begin(), families_.end() - 1, families_.end());
}

Patch Layout::squares_on(LineGroup group) const {
  if (group.lines == 0) return {};
  // GCC clears a Patch with a slow string instruction, so this starts from a copy.
  Patch squares = squares_on(group.family, std::countr_zero(group.lines));
  for_each_line(group.lines & (group.lines - 1),
                [&](int line) { squares |= squares_on(group.family, line); });
  return squares;
}

Sheet Layout::empty_sheet() const {
  Sheet sheet;
  for (int family = 0; family < families(); ++family) {
    std::fill_n(sheet.needs[family].begin(), size_, stars_);
    sheet.open[family] = ~LineMask{0} >> (kLargest - size_);
  }
  sheet.free = squares_on({0, sheet.open[0]});
  return sheet;
}

void Layout::place(Sheet& sheet, Square square) const {
  assert(sheet.free.has(square));
  sheet.free -= attacks(sheet, square);
  sheet.queens.add(square);
  for (int family = 0; family < families(); ++family) {
    const int line = line_of(family, square);
    if (--sheet.needs[family][line] == 0) sheet.open[family] &= ~(LineMask{1} << line);
  }
}

void Layout::move_to_region(Square square, int region) {
  assert(kind(0) == RuleLine::Kind::region);
  Family& regions = families_[0];
  regions.squares[line_of(0, square)].remove(square);
  regions.squares[region].add(square);
  regions.line_of[square.row][square.column] = region;
}

}  // namespace nqueens::detail::deduce
