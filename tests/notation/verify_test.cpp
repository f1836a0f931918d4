#include "nqueens/verify.hpp"

#include <gtest/gtest.h>

#include "common/brute_force.hpp"
#include "nqueens/error.hpp"

namespace nqueens::testing {
namespace {

TEST(Verify, AcceptsExactlyTheSolutionsAmongAllPlacements) {
  detail::Random random(1);
  for (int trial = 0; trial < 18; ++trial) {
    const int size = 1 + trial % 6;
    const Board board = random_board(size, trial / 12, trial / 6, random);
    std::vector<Placement> accepted;
    Placement columns(size);
    for (int row = 0; row >= 0;) {
      if (verify(columns, board).valid()) accepted.push_back(columns);
      for (row = size - 1; row >= 0 && ++columns[row] == size;) columns[row--] = 0;
    }
    EXPECT_EQ(accepted, brute_force(board));
  }
}

TEST(Verify, NamesTheFirstFault) {
  const auto reason = [](const Board& position, Coordinates coordinates = Coordinates::from_one) {
    return describe(verify(position), position.size(), coordinates);
  };
  EXPECT_EQ(reason(Board(4, {{0, 1}, {0, 3}})),
            "invalid: the queens at (row 1, column 2) and (row 1, column 4) share a row");
  EXPECT_EQ(reason(Board(4, {{0, 1}, {1, 3}, {2, 1}, {3, 2}}), Coordinates::from_zero),
            "invalid: the queens at (row 0, column 1) and (row 2, column 1) share a column");
  EXPECT_EQ(reason(Board(30, {{0, 26}, {26, 0}}), Coordinates::chess),
            "invalid: the queens at aa30 and a4 share a diagonal");
  EXPECT_EQ(reason(Board(4, {{0, 1}, {2, 0}})), "invalid: row 2 is empty");
  EXPECT_EQ(reason(Board(4, {{0, 1}, {2, 0}}), Coordinates::chess), "invalid: rank 3 is empty");
  EXPECT_EQ(reason(Board(1, {{0, 0}}, {{0, 0}})),
            "invalid: the queen at (row 1, column 1) is on a blocked square");
  EXPECT_EQ(verify(Board(0)).fault, Fault::wrong_size);
}

TEST(Verify, ChecksTheBoardToObey) {
  const Placement solution = {1, 3, 0, 2};
  EXPECT_EQ(verify(solution, Board(5)).fault, Fault::wrong_size);
  EXPECT_EQ(verify(solution, Board(4, {{0, 2}})).fault, Fault::given_missing);
  EXPECT_EQ(verify(solution, Board(4, {}, {{3, 2}})).fault, Fault::on_blocked);
}

TEST(Verify, TakesTheLargestBoardWithFewQueens) {
  const int last = Board::max_size - 1;
  EXPECT_EQ(verify(Board(Board::max_size, {{0, 0}, {last, last}})).fault, Fault::same_diagonal);
  EXPECT_EQ(verify(Board(Board::max_size, {{0, last}, {last, 0}})).fault, Fault::same_diagonal);
  EXPECT_EQ(verify(Board(Board::max_size, {{0, 1}, {last, last}})).fault, Fault::empty_row);
}

TEST(Verify, RefusesAColumnOffTheBoard) {
  EXPECT_THROW(verify(Placement{0, 2}), Error);
  EXPECT_THROW(verify(Placement{-1}), Error);
}

}  // namespace
}  // namespace nqueens::testing
