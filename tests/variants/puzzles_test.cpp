#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <set>

#include "common/many_cores.hpp"
#include "common/variant_brute_force.hpp"
#include "nqueens/nqueens.hpp"

namespace nqueens::puzzles {
namespace {

using detail::Random;
using variants::Problem;
using namespace nqueens::testing;

/// Regions that need not be connected, or for every other puzzle a classic board, with a few queens
/// and crosses.
Problem random_puzzle(Random& random) {
  const auto below = [&](int bound) { return static_cast<int>(random.below(bound)); };
  const int size = 4 + below(5);
  const auto draw = [&](int count) {
    std::vector<Square> squares(count);
    for (Square& square : squares) square = {below(size), below(size)};
    return squares;
  };
  variants::Rules rules;
  if (below(2) == 0) {
    std::vector<std::vector<std::string>> rows(size, std::vector<std::string>(size));
    for (int row = 0; row < size; ++row) {
      for (int column = 0; column < size; ++column) {
        // The diagonal makes sure of every label, and the product makes some regions small.
        rows[row][column] =
            std::to_string(row == column ? row : below(size) * below(size + 1) / size);
      }
    }
    rules.regions.emplace(rows);
  }
  const std::vector<Square> queens = draw(below(5) / 3);
  return Problem(size, rules, queens, draw(below(3 * size)));
}

int solutions_through(Square square, const std::vector<Placement>& solutions) {
  return static_cast<int>(std::count_if(
      solutions.begin(), solutions.end(),
      [&](const Placement& solution) { return solution[square.row] == square.column; }));
}

void expect_true_of_all(const Hints& hints, const std::vector<Placement>& solutions) {
  for (const Step& step : hints.steps) {
    EXPECT_NE(step.place.has_value(), !step.exclude.empty());
    EXPECT_TRUE(!step.place || solutions_through(*step.place, solutions) == std::ssize(solutions))
        << step.reason;
    for (const Square square : step.exclude)
      EXPECT_EQ(solutions_through(square, solutions), 0) << step.reason;
  }
}

TEST(Puzzles, RegionsAreCountedListedAndVerifiedAsByBruteForce) {
  Random random(1);
  for (int i = 0; i < 150; ++i) {
    const Problem puzzle = random_puzzle(random);
    const std::vector<Placement> solutions = brute_force(puzzle);
    EXPECT_EQ(count(puzzle).count, solutions.size());
    std::vector<Placement> listed;
    for (const Placement& solution : SolutionRange(puzzle)) listed.push_back(solution);
    ASSERT_EQ(listed, solutions);
    for (Placement answer : solutions) {
      std::swap(answer[0], answer[random.below(answer.size())]);
      EXPECT_EQ(verify(puzzle.with_placement(answer), puzzle).valid(),
                std::binary_search(solutions.begin(), solutions.end(), answer));
    }
  }
}

TEST(Puzzles, EveryHintIsTrueOfAllSolutionsAndTheEndingTellsHowManyThereAre) {
  Random random(2);
  std::map<Rule, int> uses;
  int nested = 0;
  for (int i = 0; i < 250; ++i) {
    const Problem puzzle = random_puzzle(random);
    SCOPED_TRACE(i);
    const std::vector<Placement> solutions = brute_force(puzzle);
    const Hints hints = hints_for(puzzle);
    expect_true_of_all(hints, solutions);
    for (const Step& step : hints.steps) {
      ++uses[step.rule];
      nested += step.reason.find("in the end") != std::string::npos ? 1 : 0;
    }
    const bool could_be_solved = !brute_force(Problem(puzzle.shape(), puzzle.rules())).empty();
    EXPECT_EQ(name(hints.ending), solutions.size() > 1    ? "several"
                                  : solutions.size() == 1 ? "solved"
                                  : could_be_solved       ? "mistake"
                                                          : "none");
  }
  EXPECT_EQ(uses.size(), 4);
  EXPECT_GT(nested, 0);
}

TEST(Puzzles, AMistakeIsTheOneMarkThatIsWrong) {
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    const Problem puzzle = generate_regions(6, {}, {.seed = seed}).puzzle.value_or(Problem(0));
    const Placement solution = brute_force(puzzle).at(0);
    const Problem right =
        puzzle.with_queen({0, solution[0]}).with_blocked({1, (solution[1] + 1) % 6});
    EXPECT_EQ(hints_for(right).ending, Ending::solved);
    const Square wrong_queen{3, (solution[3] + 2) % 6};
    EXPECT_EQ(hints_for(right.with_queen(wrong_queen)).mistake, wrong_queen);
    const Square wrong_cross{4, solution[4]};
    EXPECT_EQ(hints_for(right.with_blocked(wrong_cross)).mistake, wrong_cross);
  }
}

/// The sizes of the connected patches of one label.
std::multiset<int> patches_of(const variants::Regions& regions) {
  std::set<Square> met;
  const auto flood = [&](const auto& self, Square square, int region) -> int {
    const auto [row, column] = square;
    if (std::min(row, column) < 0 || std::max(row, column) >= regions.size() ||
        regions.region_of(square) != region || !met.insert(square).second) {
      return 0;
    }
    return 1 + self(self, {row - 1, column}, region) + self(self, {row + 1, column}, region) +
           self(self, {row, column - 1}, region) + self(self, {row, column + 1}, region);
  };
  std::multiset<int> patches;
  for (int number = 0; number < regions.size() * regions.size(); ++number) {
    const Square square{number / regions.size(), number % regions.size()};
    if (!met.contains(square)) patches.insert(flood(flood, square, regions.region_of(square)));
  }
  return patches;
}

TEST(Puzzles, AGeneratedPuzzleHasOneSolutionConnectedRegionsAndItsDifficulty) {
  for (int size = 5; size <= 9; ++size) {
    for (const Difficulty level : {Difficulty::easy, Difficulty::medium, Difficulty::hard}) {
      const Problem puzzle = generate_regions(size, level, {.seed = 3}).puzzle.value_or(Problem(0));
      SCOPED_TRACE(to_text(puzzle));
      const std::vector<Placement> solutions = brute_force(puzzle);
      ASSERT_EQ(solutions.size(), 1);
      const Hints hints = hints_for(puzzle);
      EXPECT_EQ(hints.difficulty, level);
      expect_true_of_all(hints, solutions);
      const auto& regions = puzzle.rules().regions;
      const std::multiset<int> patches = regions ? patches_of(*regions) : std::multiset<int>();
      ASSERT_EQ(patches.size(), size);
      EXPECT_GE(*patches.begin(), 2);
      EXPECT_LT(*patches.rbegin(), size * size / 2);
    }
  }
}

TEST(Puzzles, CluesHaveOneCompletionAndNoneIsSpare) {
  for (const int size : {1, 4, 5, 6, 7, 8, 9}) {
    const Problem puzzle = generate_clues(size, {.seed = 4}).puzzle.value_or(Problem(0));
    EXPECT_EQ(brute_force(puzzle).size(), 1);
    for (const Square clue : puzzle.queens()) {
      std::vector<Square> others = puzzle.queens();
      std::erase(others, clue);
      EXPECT_GT(brute_force(Problem(size, {}, others)).size(), 1);
    }
  }
}

TEST(Puzzles, RandomBoardsHaveTheirQueensAndTheirDensity) {
  for (const auto& [size, queens] : {std::pair(3, 2), {8, 0}, {8, 8}, {100, 60}, {100, 100}}) {
    const Problem board = generate_queens(size, queens).puzzle.value_or(Problem(0));
    EXPECT_TRUE(verify(Problem(size, {.place = queens}, board.queens())).valid());
  }
  const auto blocked = [](double chance) {
    return std::ssize(generate_blocked(100, chance).puzzle.value_or(Problem(0)).blocked());
  };
  EXPECT_EQ(blocked(0), 0);
  EXPECT_EQ(blocked(1), 10'000);
  EXPECT_LT(std::abs(blocked(0.82) - 8'200), 150);  // four standard deviations
}

TEST(Puzzles, TheNodesOfASearchDoNotDependOnTheThreadCount) {
  const ManyCores cores;
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    const Problem board = generate_blocked(40, 0.82, {.seed = seed}).puzzle.value_or(Problem(0));
    const std::uint64_t nodes = solve(board, {.control = {.threads = 1}}).nodes;
    EXPECT_GT(nodes, 0);
    EXPECT_EQ(solve(board, {.control = {.threads = cores.threads}}).nodes, nodes);
  }
}

}  // namespace
}  // namespace nqueens::puzzles
