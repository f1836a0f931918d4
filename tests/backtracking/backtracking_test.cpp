#include <gtest/gtest.h>

#include "common/brute_force.hpp"
#include "common/many_cores.hpp"
#include "common/published_counts.hpp"
#include "common/vector_targets.hpp"
#include "engines/bitboard/bitboard.hpp"
#include "engines/textbook/textbook.hpp"
#include "engines/textbook/three_masks.hpp"
#include "engines/textbook/tree_size.hpp"
#include "nqueens/integer.hpp"

namespace nqueens::detail {
namespace {

using namespace nqueens::testing;

struct Recorder : textbook::SilentObserver {
  void node(PlacementView placed) { nodes.emplace_back(placed.begin(), placed.end()); }
  void solution(PlacementView columns) { solutions.emplace_back(columns.begin(), columns.end()); }
  bool should_stop() const { return solutions.size() >= most; }

  std::size_t most = SIZE_MAX;
  std::vector<Placement> nodes;
  std::vector<Placement> solutions;
};

Recorder record(Algorithm algorithm, const Board& board, std::size_t most = SIZE_MAX) {
  Recorder recorder;
  recorder.most = most;
  textbook::run(algorithm, SmallBoard(board), recorder);
  return recorder;
}

std::vector<Placement> bitboard_list(const Board& board, int threads, std::size_t most = SIZE_MAX) {
  Monitor monitor({.threads = threads});
  std::vector<Placement> solutions;
  const auto keep = [&](PlacementView solution) {
    solutions.emplace_back(solution.begin(), solution.end());
    return solutions.size() < most;
  };
  bitboard::list(SmallBoard(board), keep, monitor);
  return solutions;
}

TEST(Textbook, IterativeVisitsTheSameNodesAsRecursive) {
  for (int size = 1; size <= 8; ++size) {
    EXPECT_EQ(record(Algorithm::iterative, Board(size)).nodes,
              record(Algorithm::recursive, Board(size)).nodes);
  }
  EXPECT_EQ(record(Algorithm::recursive, Board(8)).nodes.size(), 2057);
}

TEST(Textbook, PermuteThenFilterVisitsEveryPrefixOfEveryPermutation) {
  EXPECT_EQ(record(Algorithm::permutation, Board(4)).nodes.size(), 1 + 4 + 12 + 24 + 24);
}

TEST(Backtracking, EveryMethodListsWhatBruteForceDoes) {
  Random random(2);
  for (int trial = 0; trial < 120; ++trial) {
    const Board board = random_board(1 + trial % 7, trial % 3, trial % 5, random);
    const std::vector<Placement> expected = brute_force(board);
    EXPECT_EQ(record(Algorithm::recursive, board).solutions, expected);
    EXPECT_EQ(record(Algorithm::iterative, board).solutions, expected);
    EXPECT_EQ(bitboard_list(board, 1), expected);
    std::vector<Placement> permuted = record(Algorithm::permutation, board).solutions;
    std::sort(permuted.begin(), permuted.end());
    EXPECT_EQ(permuted, expected);
  }
}

TEST(Textbook, TheRecursionOnThreeMasksMatchesPublishedValues) {
  for (int size = 1; size <= 11; ++size) {
    EXPECT_EQ(std::to_string(textbook::count_by_three_masks({.open = (1U << size) - 1})),
              kSolutions[size]);
  }
}

TEST(Bitboard, CountsMatchPublishedValuesOnEveryVectorTarget) {
  for_each_vector_target([] {
    for (int size = 1; size <= 13; ++size) {
      Monitor monitor({});
      EXPECT_EQ(to_integer(bitboard::count(SmallBoard(Board(size)), monitor)).get_str(),
                kSolutions[size]);
    }
  });
}

TEST(Bitboard, ListsLikeTheTextbookOnAnyThreadsAndVectorTarget) {
  Random random(3);
  const Board board = random_board(14, 1, 30, random);
  const std::vector<Placement> expected = record(Algorithm::recursive, board).solutions;
  ASSERT_GT(expected.size(), 100);
  const ManyCores cores;
  for_each_vector_target([&] {
    for (const int threads : {1, cores.threads}) EXPECT_EQ(bitboard_list(board, threads), expected);
  });
}

TEST(Bitboard, UsesTheLastColumnOfTheLargestBoard) {
  std::vector<Square> queens;
  queens.reserve(14);
  for (int row = 0; row < 14; ++row) queens.push_back({row, 2 * row + 1});
  const Board board(32, queens);
  const std::vector<Placement> expected = record(Algorithm::recursive, board, 20).solutions;
  ASSERT_FALSE(expected.empty());
  for_each_vector_target([&] { EXPECT_EQ(bitboard_list(board, 2, 20), expected); });
}

TEST(TreeSize, IsCloseToTheTrueNumberOfNodes) {
  EXPECT_NEAR(1 + textbook::estimate_tree(SmallBoard(Board(8))).below(0), 2057, 150);
}

}  // namespace
}  // namespace nqueens::detail
