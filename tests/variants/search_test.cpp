#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "common/many_cores.hpp"
#include "common/published_counts.hpp"
#include "common/variant_brute_force.hpp"
#include "common/vector_targets.hpp"
#include "nqueens/nqueens.hpp"

namespace nqueens::variants {
namespace {

using detail::Random;
using namespace nqueens::testing;

constexpr Piece kAmazon = Piece::amazon;

std::vector<Placement> listed(const Problem& problem, const ListOptions& options = {}) {
  std::vector<Placement> solutions;
  for (const Placement& solution : SolutionRange(problem, options)) solutions.push_back(solution);
  return solutions;
}

template <class Check>
void for_random_problems(int problems, Check check) {
  Random random(problems);
  int with_solutions = 0;
  for (int i = 0; i < problems; ++i) {
    const Problem problem = random_problem(7, random);
    SCOPED_TRACE(text_of(problem));
    const std::vector<Placement> solutions = brute_force(problem);
    with_solutions += solutions.empty() ? 0 : 1;
    check(problem, solutions);
  }
  EXPECT_GT(with_solutions, problems / 4);
}

TEST(Variants, CountsAndListsMatchBruteForceOnRandomMixtures) {
  for_random_problems(600, [](const Problem& problem, const std::vector<Placement>& solutions) {
    EXPECT_EQ(count(problem).count, solutions.size());
    EXPECT_EQ(count(problem, {.algorithm = Algorithm::search}).count, solutions.size());
    EXPECT_EQ(listed(problem), solutions);
    const std::vector<Placement> any = listed(problem, {.any_order = true});
    EXPECT_EQ(std::multiset(any.begin(), any.end()),
              std::multiset(solutions.begin(), solutions.end()));
    EXPECT_TRUE(solutions.empty() || !find_obstacle(problem));
  });
}

TEST(Variants, SolveFindsASolutionJustWhereBruteForceDoes) {
  for_random_problems(300, [](const Problem& problem, const std::vector<Placement>& solutions) {
    const auto is_right = [&](const SolveResult& result) {
      return solutions.empty()
                 ? result.outcome == Outcome::none
                 : std::count(solutions.begin(), solutions.end(), result.placement) == 1;
    };
    EXPECT_TRUE(is_right(solve(problem)));
    EXPECT_TRUE(is_right(solve(problem, {.seed = 5})));
    if (problem.classic() != nullptr) return;
    const SolveResult built = solve(problem, {.algorithm = Algorithm::construct, .seed = 5});
    EXPECT_TRUE(built.outcome == Outcome::unknown || is_right(built));
    // A walk is slow to give up, so it gets few problems without a solution.
    if (solutions.empty() && problem.queens().size() < 2) return;
    const SolveResult walked = solve(problem, {.algorithm = Algorithm::local_search});
    EXPECT_TRUE(is_right(walked) || (solutions.size() < 10 && walked.outcome == Outcome::unknown));
  });
}

TEST(Variants, CountsBySquareMatchBruteForce) {
  for_random_problems(250, [](const Problem& problem, const std::vector<Placement>& solutions) {
    SquareCounts expected(problem.shape().rows, std::vector<Integer>(problem.shape().columns));
    for (const Placement& solution : solutions) {
      const Problem position = problem.with_placement(solution);
      for (const Square queen : position.queens()) ++expected[queen.row][queen.column];
    }
    EXPECT_EQ(count_by_square(problem).counts, expected);
  });
}

TEST(Variants, CountsBySquareAreTheSameByTheColorSplit) {
  EXPECT_EQ(count_by_square(Problem(11), {.algorithm = Algorithm::color_split}).counts,
            count_by_square(Problem(11)).counts);
}

TEST(Variants, UniqueSolutionsAreTheFirstOfEachClassOfTurnsAndMirrorImages) {
  for_random_problems(400, [](const Problem& problem, const std::vector<Placement>& solutions) {
    if (!problem.is_empty()) return;
    const Shape shape = problem.shape();
    std::set<std::set<Square>> seen;
    std::vector<Placement> firsts;
    for (const Placement& solution : solutions) {
      std::vector<Square> queens = problem.with_placement(solution).queens();
      if (!seen.contains({queens.begin(), queens.end()})) firsts.push_back(solution);
      // Two reflections in turn go through the whole group.
      for (int step = 0; step < 8; ++step) {
        for (Square& queen : queens) {
          queen = step % 2 == 0       ? Square{queen.row, shape.columns - 1 - queen.column}
                  : shape.is_square() ? Square{queen.column, queen.row}
                                      : Square{shape.rows - 1 - queen.row, queen.column};
        }
        seen.insert({queens.begin(), queens.end()});
      }
    }
    EXPECT_EQ(listed(problem, {.unique = true}), firsts);
    EXPECT_EQ(count(problem, {.unique = true}).count, firsts.size());
  });
}

TEST(Variants, VerifyAcceptsJustTheSolutions) {
  Random random(1);
  for_random_problems(200, [&](const Problem& problem, const std::vector<Placement>& solutions) {
    const auto [rows, columns] = problem.shape();
    for (int trial = 0; trial < 20; ++trial) {
      Placement answer =
          solutions.empty() ? Placement(rows, no_queen) : solutions[random.below(solutions.size())];
      for (int change = 0; change < trial % 4; ++change) {
        answer[random.below(rows)] = static_cast<int>(random.below(columns + 1)) - 1;
      }
      EXPECT_EQ(verify(problem.with_placement(answer), problem).valid(),
                std::count(solutions.begin(), solutions.end(), answer) == 1);
    }
  });
}

TEST(Variants, TheKernelMatchesTheGeneralSearchOnEveryVectorTarget) {
  std::vector<Problem> problems = {Problem(13, {.torus = true}),
                                   Problem(13, {.torus = true, .piece = kAmazon}),
                                   Problem(12, {.place = 4, .torus = true, .piece = kAmazon}),
                                   Problem(10, {.place = 8, .torus = true}),
                                   Problem(13, {.piece = kAmazon}),
                                   Problem({12, 7}, {.piece = kAmazon}),
                                   Problem(10, {.place = 7})};
  // At the full width of a lane, with most squares blocked to keep it quick.
  Random random(2);
  for (int i = 0; i < 24; ++i) {
    const int size = 32 - i % 3;
    std::vector<Square> blocked;
    for (int square = 0; square < size * size; ++square) {
      if (random.below(16) > 0) blocked.push_back({square / size, square % size});
    }
    problems.emplace_back(
        size,
        Rules{
            .place = 2 + i % 4, .torus = i / 4 % 2 == 1, .piece = i < 12 ? kAmazon : Piece::queen},
        std::vector<Square>(), blocked);
  }
  for (const Problem& problem : problems) {
    SCOPED_TRACE(text_of(problem));
    const Integer expected = count(problem, {.algorithm = Algorithm::search}).count;
    EXPECT_GT(expected, 0);
    for_each_vector_target(
        [&] { EXPECT_EQ(count(problem, {.algorithm = Algorithm::bitboard}).count, expected); });
  }
}

TEST(Variants, TheSymmetriesOfATorusDoNotChangeItsCount) {
  for (int size = 8; size <= 15; ++size) {
    for (const Piece piece : {Piece::queen, kAmazon}) {
      const Problem torus(size, {.place = 4, .torus = true, .piece = piece});
      // A queen or a block on one square leaves the torus without its translations.
      EXPECT_EQ(count(torus).count,
                count(torus.with_queen({1, 2})).count + count(torus.with_blocked({1, 2})).count)
          << text_of(torus);
    }
  }
}

TEST(Variants, SymmetricCountsMatchPublishedValues) {
  for (int size = 1; size <= 18; ++size) {
    EXPECT_EQ(count(Problem(size, {.symmetry = Symmetry::half})).count, kHalfTurn[size]);
  }
  for (int size = 1; size <= 29; ++size) {
    EXPECT_EQ(count(Problem(size, {.symmetry = Symmetry::quarter})).count, kQuarterTurn[size]);
  }
}

TEST(Variants, TwoQueensOnALargeBoardMatchTheirFormula) {
  const Integer n = 100;
  EXPECT_EQ(count(Problem(100, {.place = 2})).count, n * (n - 1) * (n - 2) * (3 * n - 1) / 6);
}

TEST(Variants, LargeBoardsAreSolvedUnderAnyMixture) {
  const std::vector<Square> given = {{3, 700}};
  const std::vector<Square> blocked = {{0, 0}, {1, 2}, {1, 3}, {4, 702}};
  for (const Problem& problem :
       {Problem(1001, {.torus = true}), Problem(1001, {.piece = kAmazon}),
        Problem(1001, {.torus = true, .piece = kAmazon}, given, blocked),
        Problem(1001, {.torus = true, .symmetry = Symmetry::half}),
        Problem(1000, {.place = 900, .torus = true}, given),
        Problem(1000, {.piece = kAmazon, .symmetry = Symmetry::quarter}, given, blocked),
        Problem({999, 1201}, {.piece = kAmazon, .symmetry = Symmetry::half}, given, blocked),
        Problem({1200, 1000}, {}, given, blocked), Problem(90, {.piece = kAmazon}),
        Problem(20'000, {.piece = kAmazon})}) {
    for (const std::optional<std::uint64_t> seed : {std::optional<std::uint64_t>(), {7}}) {
      SCOPED_TRACE(text_of(problem));
      const SolveResult result = solve(problem, {.seed = seed});
      ASSERT_EQ(result.outcome, Outcome::solved);
      EXPECT_TRUE(verify(problem.with_placement(result.placement), problem).valid());
    }
  }
}

TEST(Variants, GivingUpOnATorusIsNeverReportedAsNoSolution) {
  // No lattice goes through these three.
  const SolveResult result = solve(Problem(1001, {.torus = true}, {{0, 0}, {1, 2}, {2, 7}}));
  EXPECT_EQ(result.outcome, Outcome::unknown);
  EXPECT_EQ(result.stopped_by, StoppedBy::limit);
  EXPECT_EQ(solve(Problem(1002, {.torus = true})).outcome, Outcome::none);
}

TEST(Variants, TheThreadCountChangesNothingAndAStoppedCountIsNotGiven) {
  const ManyCores cores;
  for (const Problem& problem :
       {Problem(12, {.place = 8}), Problem(18, {.symmetry = Symmetry::half})}) {
    EXPECT_EQ(count(problem, {.control = {.threads = 4}}).count,
              count(problem, {.control = {.threads = 1}}).count);
  }
  std::stop_source source;
  const Control control{.stop = source.get_token(),
                        .progress = [&](const Progress&) { source.request_stop(); }};
  const CountResult stopped = count(Problem(18, {.place = 8}), {.control = control});
  EXPECT_FALSE(stopped.complete);
  EXPECT_EQ(stopped.count, 0);
  EXPECT_EQ(stopped.stopped_by, StoppedBy::interrupt);
}

}  // namespace
}  // namespace nqueens::variants
