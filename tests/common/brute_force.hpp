#pragma once

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <vector>

#include "nqueens/board.hpp"
#include "support/random.hpp"

namespace nqueens::testing {

/// Every solution in lexicographic order, by testing all n! permutations.
inline std::vector<Placement> brute_force(const Board& board) {
  std::vector<Placement> solutions;
  Placement columns(board.size());
  std::iota(columns.begin(), columns.end(), 0);
  const auto occupied = [&](Square square) { return columns[square.row] == square.column; };
  do {
    bool valid = board.size() > 0 &&
                 std::all_of(board.queens().begin(), board.queens().end(), occupied) &&
                 std::none_of(board.blocked().begin(), board.blocked().end(), occupied);
    for (int a = 0; valid && a < board.size(); ++a) {
      for (int b = 0; b < a; ++b) valid = valid && std::abs(columns[a] - columns[b]) != a - b;
    }
    if (valid) solutions.push_back(columns);
  } while (std::next_permutation(columns.begin(), columns.end()));
  return solutions;
}

/// Squares are drawn independently, so the queens may attack each other or stand on blocked
/// squares.
inline Board random_board(int size, int queens, int blocked, detail::Random& random) {
  const auto draw = [&](int count) {
    std::vector<Square> squares(count);
    for (Square& square : squares) {
      square = {static_cast<int>(random.below(size)), static_cast<int>(random.below(size))};
    }
    return squares;
  };
  const std::vector<Square> given = draw(queens);
  return Board(size, given, draw(blocked));
}

}  // namespace nqueens::testing
