#include "nqueens/trace.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <map>

#include "common/brute_force.hpp"
#include "nqueens/count.hpp"
#include "nqueens/error.hpp"

namespace nqueens {
namespace {

using Kind = SearchStep::Kind;

constexpr std::array kMethods = {Algorithm::recursive, Algorithm::iterative,
                                 Algorithm::permutation};

bool attack(Square one, Square other) {
  return one.column == other.column ||
         std::abs(one.column - other.column) == std::abs(one.row - other.row);
}

struct Replay {
  std::vector<Placement> solutions;
  int nodes = 1;
  int attack_tests = 0;
};

/// Follows a whole trace, and checks each step against the queens that stand at the time.
Replay replay(const Board& board, Algorithm method) {
  Replay seen;
  Placement columns;
  const auto follow = [&](const SearchStep& step) {
    seen.attack_tests += step.attack_tests;
    if (step.kind == Kind::place) {
      EXPECT_EQ(step.square.row, std::ssize(columns));
      columns.push_back(step.square.column);
      ++seen.nodes;
    } else if (step.kind == Kind::remove) {
      EXPECT_EQ(step.square, (Square{static_cast<int>(columns.size()) - 1, columns.back()}));
      columns.resize(step.square.row);
    } else if (step.kind == Kind::refuse && step.attacker) {
      EXPECT_TRUE(attack(step.square, {*step.attacker, columns.at(*step.attacker)}));
    } else if (step.kind == Kind::solution) {
      seen.solutions.push_back(columns);
    }
    EXPECT_TRUE(std::ranges::equal(step.queens, columns));
    return true;
  };
  EXPECT_TRUE(trace_search(board, follow, {.algorithm = method}).complete);
  EXPECT_TRUE(columns.empty());
  std::sort(seen.solutions.begin(), seen.solutions.end());
  return seen;
}

TEST(Trace, ReplaysToTheSolutionsAndTheEffortOfACount) {
  detail::Random random(1);
  for (int round = 0; round < 140; ++round) {
    const int size = 1 + round % 7;
    const Board board = testing::random_board(size, round % 4 / 3, round % 5, random);
    for (const Algorithm method : kMethods) {
      const Replay seen = replay(board, method);
      const CountResult counted = count(board, {.algorithm = method});
      EXPECT_EQ(seen.solutions, testing::brute_force(board));
      EXPECT_EQ(seen.nodes, counted.nodes.value_or(-1));
      EXPECT_EQ(seen.attack_tests, counted.attack_tests.value_or(-1));
    }
  }
}

TEST(Trace, TheTreesOfSizeEightHaveTheirPublishedSizes) {
  // Knuth (1975), and OEIS A000522.
  EXPECT_EQ(replay(Board(8), Algorithm::recursive).nodes, 2057);
  EXPECT_EQ(replay(Board(8), Algorithm::iterative).nodes, 2057);
  EXPECT_EQ(replay(Board(8), Algorithm::permutation).nodes, 109601);
}

TEST(Trace, NoStepFollowsOneThatTheVisitorDeclines) {
  for (const Algorithm method : kMethods) {
    for (int most = 1; most < 70; ++most) {
      int steps = 0;
      const auto count_step = [&](const SearchStep&) { return ++steps < most; };
      EXPECT_FALSE(trace_search(Board(4), count_step, {.algorithm = method}).complete);
      EXPECT_EQ(steps, most);
    }
  }
}

TEST(Trace, SizeZeroHasNoSolution) {
  for (const Algorithm method : kMethods) {
    EXPECT_TRUE(replay(Board(0), method).solutions.empty());
  }
}

TEST(Trace, TakesSizesUpTo32AndTextbookMethodsOnly) {
  int steps = 0;
  const auto take_500 = [&](const SearchStep&) { return ++steps < 500; };
  trace_search(Board(32), take_500, {.algorithm = Algorithm::permutation});
  EXPECT_EQ(steps, 500);
  EXPECT_THROW(trace_search(Board(33), take_500), Error);
  EXPECT_THROW(trace_search(Board(4), take_500, {.algorithm = Algorithm::bitboard}), Error);
}

TEST(Trace, ARepairReplaysToASolution) {
  constexpr int kSize = 32;
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    std::map<int, int> columns;
    for (const RepairStep& step : trace_repair(kSize, seed)) {
      if (step.kind == RepairStep::Kind::restart) {
        columns.clear();
      } else if (step.kind == RepairStep::Kind::swap) {
        std::swap(columns.at(step.square.row), columns.at(step.other_row));
      } else {
        EXPECT_TRUE(columns.emplace(step.square.row, step.square.column).second);
      }
    }
    for (int row = 0; row < kSize; ++row) {
      for (int above = 0; above < row; ++above) {
        EXPECT_FALSE(attack({row, columns.at(row)}, {above, columns.at(above)}));
      }
    }
  }
}

}  // namespace
}  // namespace nqueens
