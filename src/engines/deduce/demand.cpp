// To try blocks for every square of the board would be slow. But one way to put the queens on the
// squares clears all who attack none of those queens, and two or three ways leave few to try.
#include "engines/deduce/demand.hpp"

#include "engines/deduce/blocks.hpp"

namespace nqueens::detail::deduce {

namespace {

constexpr int kInBlock = 4;

}  // namespace

int need_of(const Sheet& sheet, LineGroup group) {
  int queens = 0;
  for_each_line(group.lines, [&](int line) { queens += sheet.needs[group.family][line]; });
  return queens;
}

Demand::Demand(const Layout& layout, const Sheet& sheet, LineGroup about, LineGroup within)
    : about(about),
      within(within),
      squares(sheet.free & layout.squares_on(about)),
      queens(need_of(sheet, about) - need_of(sheet, within)) {
  if (within.lines != 0) squares -= layout.squares_on(within);
  size = squares.size();
}

bool Demand::has_spare() const {
  return spread_over(squares, queens + 1, false, [](Square /*square*/) {});
}

bool Demand::lacks_room() const {
  return size <= kInBlock * (queens - 1) && fit_in_blocks(squares, queens - 1);
}

bool Demand::is_tight() const {
  return size <= kInBlock * queens && !has_spare() && fit_in_blocks(squares, queens);
}

std::optional<Square> Demand::forced_square() const {
  if (size - 1 > kInBlock * (queens - 1) || has_spare()) return std::nullopt;
  Patch suspects = squares;
  for (const bool from_last : {false, true}) {
    Patch used;
    if (spread_over(squares, queens, from_last, [&](Square square) { used.add(square); }))
      suspects &= used;
  }
  std::optional<Square> forced;
  suspects.for_each([&](Square square) {
    if (!forced && fit_in_blocks(squares - Patch(square), queens - 1)) forced = square;
  });
  return forced;
}

Patch Demand::attackers(const Layout& layout, const Sheet& sheet) const {
  Patch suspects = sheet.free;
  if (queens == 1) {  // then each square is such a way
    suspects -= squares;
    Patch untried = squares;
    untried.for_each([&](Square square) {
      if ((suspects &= layout.attacks(sheet, square)).empty()) untried = {};
    });
    return suspects;
  }
  const auto clear_by = [&](const Patch& room, bool from_last) {
    Patch attacking;
    const auto add = [&](Square queen) {
      Patch attacked = layout.attacks(sheet, queen);
      attacked.remove(queen);
      attacking |= attacked;
    };
    if (spread_over(room, queens, from_last, add)) suspects &= attacking;
  };
  clear_by(squares, false);
  clear_by(squares, true);
  suspects.for_each([&](Square square) {
    const Patch left = squares - layout.attacks(sheet, square);
    if (fit_in_blocks(left, queens - (squares.has(square) ? 2 : 1))) return;
    suspects.remove(square);
    clear_by(left, false);
  });
  return suspects;
}

Patch Demand::rivals(const Layout& layout, const Sheet& sheet) const {
  return (sheet.free & layout.squares_on(within)) - layout.squares_on(about);
}

}  // namespace nqueens::detail::deduce
