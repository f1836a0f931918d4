#include "api/trace.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <map>

#include "common/brute_force.hpp"
#include "nqueens/count.hpp"
#include "nqueens/error.hpp"

namespace nqueens::detail {
namespace {

using Kind = SearchStep::Kind;

constexpr std::size_t kUncut = 1'000'000;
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
Replay replay(const std::vector<SearchStep>& steps) {
  Replay seen;
  Placement columns;
  for (const SearchStep& step : steps) {
    seen.attack_tests += step.attack_tests;
    if (step.kind == Kind::place) {
      EXPECT_EQ(step.square.row, std::ssize(columns));
      columns.push_back(step.square.column);
      ++seen.nodes;
    } else if (step.kind == Kind::back) {
      EXPECT_EQ(step.square.row, std::ssize(columns) - 1);
      columns.resize(step.square.row);
    } else if (step.kind == Kind::attacked) {
      EXPECT_TRUE(attack(step.square, {step.attacker, columns.at(step.attacker)}));
    } else if (step.kind == Kind::solution) {
      seen.solutions.push_back(columns);
    }
  }
  EXPECT_TRUE(columns.empty());
  EXPECT_EQ(steps.back().kind, Kind::end);
  std::sort(seen.solutions.begin(), seen.solutions.end());
  return seen;
}

TEST(Trace, ReplaysToTheSolutionsAndTheEffortOfACount) {
  Random random(1);
  for (int round = 0; round < 140; ++round) {
    const int size = 1 + round % 7;
    const Board board = testing::random_board(size, round % 4 / 3, round % 5, random);
    for (const Algorithm method : kMethods) {
      const Replay seen = replay(trace_search(board, method, kUncut));
      const CountResult counted = count(board, {.algorithm = method});
      EXPECT_EQ(seen.solutions, testing::brute_force(board));
      EXPECT_EQ(seen.nodes, counted.nodes.value_or(-1));
      EXPECT_EQ(seen.attack_tests, counted.attack_tests.value_or(-1));
    }
  }
}

TEST(Trace, TheTreesOfSizeEightHaveTheirPublishedSizes) {
  // Knuth (1975), and OEIS A000522.
  EXPECT_EQ(replay(trace_search(Board(8), Algorithm::recursive, kUncut)).nodes, 2057);
  EXPECT_EQ(replay(trace_search(Board(8), Algorithm::iterative, kUncut)).nodes, 2057);
  EXPECT_EQ(replay(trace_search(Board(8), Algorithm::permutation, kUncut)).nodes, 109601);
}

TEST(Trace, ACutTraceIsTheStartOfTheWholeOneAndHasNoEnd) {
  const auto same = [](const SearchStep& one, const SearchStep& other) {
    return one.kind == other.kind && one.square == other.square;
  };
  for (const Algorithm method : kMethods) {
    const auto whole = trace_search(Board(4), method, kUncut);
    for (std::size_t most = 1; most < whole.size(); ++most) {
      const auto cut = trace_search(Board(4), method, most);
      ASSERT_EQ(cut.size(), most + 1);
      EXPECT_TRUE(std::equal(cut.begin(), cut.end(), whole.begin(), same));
      EXPECT_EQ(cut.back().kind == Kind::end, cut.size() == whole.size());
    }
  }
}

TEST(Trace, SizeZeroHasNoSolution) {
  for (const Algorithm method : kMethods) {
    EXPECT_TRUE(replay(trace_search(Board(0), method, kUncut)).solutions.empty());
  }
}

TEST(Trace, TakesSizesUpTo32AndTextbookMethodsOnly) {
  EXPECT_EQ(trace_search(Board(32), Algorithm::permutation, 500).size(), 501U);
  EXPECT_THROW(trace_search(Board(33), Algorithm::recursive, 1), Error);
  EXPECT_THROW(trace_search(Board(4), Algorithm::bitboard, 1), Error);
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
}  // namespace nqueens::detail
