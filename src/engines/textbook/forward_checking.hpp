#pragma once

#include <array>
#include <bit>
#include <cstdlib>

#include "model/small_board.hpp"
#include "nqueens/variants/problem.hpp"

namespace nqueens::detail::textbook {

/// For each row, a bit for each column that is not struck out.
using Domains = std::array<std::uint32_t, SmallBoard::max_size>;

/// Strikes out what a new queen attacks in the rows without one. False if a row has nothing left.
template <class Observer>
bool strike_out(Square queen, PlacementView columns, Domains& left, Observer& observer) {
  for (int row = 0; row < std::ssize(columns); ++row) {
    if (columns[row] != variants::no_queen) continue;
    for (std::uint32_t untested = left[row]; untested != 0; untested &= untested - 1) {
      const int column = std::countr_zero(untested);
      const int distance = std::abs(queen.column - column);
      const bool attacked = distance == 0 || distance == std::abs(queen.row - row);
      observer.strike_test(Square{row, column}, queen, attacked);
      if (attacked) left[row] ^= 1U << column;
    }
    if (left[row] == 0) return false;
  }
  return true;
}

/// Forward checking: backtracking that strikes out attacked squares as it places each queen, and
/// backs up as soon as any row has none left. `next_row` picks the row to fill, or gives -1 once
/// all are filled. Returns false if the observer stopped it.
template <class Observer>
bool check_forward(Placement& columns, const Domains& left, auto next_row, Observer& observer) {
  if (observer.should_stop()) return false;
  const int row = next_row(columns, left);
  if (row < 0) {
    observer.solution(columns);
    return true;
  }
  for (std::uint32_t untried = left[row]; untried != 0; untried &= untried - 1) {
    const Square queen{row, std::countr_zero(untried)};
    columns[row] = queen.column;
    observer.place(queen);
    Domains narrowed = left;
    if (strike_out(queen, columns, narrowed, observer) &&
        !check_forward(columns, narrowed, next_row, observer))
      return false;
    columns[row] = variants::no_queen;
    observer.take_back(queen);
  }
  return true;
}

inline int first_open_row(PlacementView columns, const Domains& /*left*/) {
  for (int row = 0; row < std::ssize(columns); ++row) {
    if (columns[row] == variants::no_queen) return row;
  }
  return -1;
}

}  // namespace nqueens::detail::textbook
