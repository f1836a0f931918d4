#include <gtest/gtest.h>

#include "common/brute_force.hpp"
#include "common/many_cores.hpp"
#include "nqueens/count.hpp"
#include "nqueens/error.hpp"
#include "nqueens/list.hpp"
#include "nqueens/solve.hpp"
#include "nqueens/trials.hpp"
#include "nqueens/verify.hpp"

namespace nqueens {
namespace {

using testing::brute_force;
using testing::random_board;

constexpr Algorithm kFallible[] = {Algorithm::las_vegas, Algorithm::hill_climbing,
                                   Algorithm::min_conflicts, Algorithm::annealing,
                                   Algorithm::genetic};

double share_of(const TrialResult& trials) {
  return static_cast<double>(trials.solved) / static_cast<double>(trials.runs);
}

TEST(Propagation, ListsAndCountsWhatBruteForceDoes) {
  detail::Random random(4);
  for (int trial = 0; trial < 120; ++trial) {
    const Board board = random_board(1 + trial % 7, trial % 3, trial % 5, random);
    const std::vector<Placement> expected = brute_force(board);
    for (const Algorithm algorithm : {Algorithm::forward_checking, Algorithm::fewest_values}) {
      std::vector<Placement> listed;
      const auto keep = [&](PlacementView solution) {
        listed.emplace_back(solution.begin(), solution.end());
        return true;
      };
      list(board, keep, {.algorithm = algorithm});
      std::ranges::sort(listed);
      EXPECT_EQ(listed, expected) << name(algorithm);
      EXPECT_EQ(count(board, {.algorithm = algorithm}).count, expected.size());
    }
  }
}

TEST(MethodsThatCanFail, SolveJustTheBoardsThatBruteForceDoes) {
  detail::Random random(5);
  for (int trial = 0; trial < 42; ++trial) {
    const Board board = random_board(1 + trial % 7, trial % 2, trial % 5, random);
    const std::vector<Placement> expected = brute_force(board);
    for (const Algorithm algorithm : kFallible) {
      const SolveResult result = solve(board, {.algorithm = algorithm, .seed = trial});
      EXPECT_EQ(result.outcome, expected.empty() ? Outcome::none : Outcome::solved);
      EXPECT_EQ(std::ranges::count(expected, result.placement), expected.empty() ? 0 : 1);
    }
  }
}

TEST(MethodsThatCanFail, RefuseAParameterOfAnother) {
  EXPECT_THROW(run_trials(Board(8), {.algorithm = Algorithm::genetic, .tuning = {.sideways = 1}}),
               Error);
  EXPECT_THROW(run_trials(Board(8), {.algorithm = Algorithm::recursive}), Error);
}

// Russell and Norvig, Artificial Intelligence: A Modern Approach.
TEST(Trials, HillClimbingHasThePublishedFigures) {
  const TrialResult plain = run_trials(Board(8), {.runs = 10'000});
  EXPECT_NEAR(share_of(plain), 0.14, 0.015);
  EXPECT_NEAR(plain.steps_when_solved.value_or(0), 4, 0.2);
  EXPECT_NEAR(plain.steps_when_stuck.value_or(0), 3, 0.2);
  const TrialResult sideways = run_trials(Board(8), {.runs = 4000, .tuning = {.sideways = 100}});
  EXPECT_NEAR(share_of(sideways), 0.94, 0.015);
  EXPECT_NEAR(sideways.steps_when_solved.value_or(0), 21, 3);
  EXPECT_NEAR(sideways.steps_when_stuck.value_or(0), 64, 10);
}

// Brassard and Bratley, Fundamentals of Algorithmics.
TEST(Trials, LasVegasHasThePublishedFigures) {
  for (const auto& [rows, share] : {std::pair(8, 0.1293), {3, 0.4931}, {2, 0.875}}) {
    const TrialResult trials = run_trials(
        Board(8),
        {.algorithm = Algorithm::las_vegas, .runs = 10'000, .tuning = {.random_rows = rows}});
    EXPECT_NEAR(share_of(trials), share, 0.015);
    EXPECT_NEAR(trials.high - trials.low, 3.92 * std::sqrt(share * (1 - share) / 10'000), 0.001);
  }
}

TEST(Trials, DoNotDependOnTheThreads) {
  const testing::ManyCores cores;
  for (const Algorithm algorithm : kFallible) {
    const auto on = [&](int threads) {
      const TrialResult trials = run_trials(
          Board(5), {.algorithm = algorithm, .runs = 70, .control = {.threads = threads}});
      return std::tuple(trials.solved, trials.steps_when_solved, trials.steps_when_stuck);
    };
    EXPECT_EQ(on(1), on(cores.threads)) << name(algorithm);
  }
}

TEST(Attacks, AreThePairsOnOneLine) {
  detail::Random random(6);
  for (int trial = 0; trial < 100; ++trial) {
    const Board board = random_board(1 + trial % 9, trial % 12, 0, random);
    std::uint64_t pairs = 0;
    for (const Square a : board.queens()) {
      for (const Square b : board.queens()) {
        pairs += a < b && (a.row == b.row || a.column == b.column ||
                           std::abs(a.row - b.row) == std::abs(a.column - b.column));
      }
    }
    EXPECT_EQ(count_attacks(board), pairs);
  }
}

}  // namespace
}  // namespace nqueens
