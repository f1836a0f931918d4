#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <sstream>

#include "engines/deduce/blocks.hpp"
#include "engines/general/branching.hpp"
#include "engines/general/counting.hpp"
#include "nqueens/nqueens.hpp"
#include "support/random.hpp"
#include "tasks/puzzle/chains.hpp"

namespace nqueens::puzzles {
namespace {

using detail::Random;
using variants::Problem;
using namespace detail::puzzle;

constexpr int kSide = 9;

/// Two stars in each row and column, of which none touch, in lexicographic order.
const std::vector<Placement>& two_star_boards() {
  static const std::vector<Placement> boards = [] {
    std::vector<Placement> found;
    Placement columns;
    const auto fill = [&](const auto& self) -> void {
      const int entry = static_cast<int>(columns.size());
      if (entry == 2 * kSide) return found.push_back(columns);
      for (int column = entry % 2 == 0 ? 0 : columns.back() + 2; column < kSide; ++column) {
        bool fits = std::ranges::count(columns, column) < 2;
        for (int above = std::max(entry / 2 * 2 - 2, 0); above < entry / 2 * 2; ++above)
          fits = fits && std::abs(columns[above] - column) > 1;
        columns.push_back(column);
        if (fits) self(self);
        columns.pop_back();
      }
    };
    fill(fill);
    return found;
  }();
  return boards;
}

const variants::Regions& regions_of(const Problem& puzzle) {
  const auto& regions = puzzle.rules().regions;
  return regions ? *regions : throw Error("no regions");
}

bool has_star(const Placement& columns, Square square) {
  return columns[2 * square.row] == square.column || columns[2 * square.row + 1] == square.column;
}

std::vector<Placement> star_solutions(const Problem& puzzle) {
  std::vector<Placement> solutions = two_star_boards();
  std::erase_if(solutions, [&](const Placement& columns) {
    std::vector<int> stars(kSide);
    for (int entry = 0; entry < 2 * kSide; ++entry)
      ++stars[regions_of(puzzle).region_of({entry / 2, columns[entry]})];
    const auto is_star = [&](Square square) { return has_star(columns, square); };
    return stars != std::vector(kSide, 2) || !std::ranges::all_of(puzzle.queens(), is_star) ||
           std::ranges::any_of(puzzle.blocked(), is_star);
  });
  return solutions;
}

/// Regions that start as rows or as the boxes of a sudoku, and then wander; with a few marks.
Problem random_star_puzzle(Random& random) {
  const auto below = [&](int bound) { return static_cast<int>(random.below(bound)); };
  const bool are_boxes = below(2) == 0;
  std::vector<int> regions(kSide * kSide);
  for (int square = 0; square < kSide * kSide; ++square)
    regions[square] = are_boxes ? square / 27 * 3 + square % 9 / 3 : square / 9;
  for (int moves = below(60); moves > 0; --moves) {
    const int square = below(kSide * kSide);
    const int beside = std::clamp(square + std::array{-9, -1, 1, 9}[below(4)], 0, 80);
    if (std::ranges::count(regions, regions[square]) > 4) regions[square] = regions[beside];
  }
  const auto draw = [&](int count) {
    std::vector<Square> squares(count);
    for (Square& square : squares) square = {below(kSide), below(kSide)};
    return squares;
  };
  const std::vector<Square> stars = draw(below(6) / 2);
  return Problem(kSide, {.regions = variants::Regions::lettered(kSide, regions), .stars = 2}, stars,
                 draw(below(6)));
}

TEST(Stars, AreCountedListedAndVerifiedAsByBruteForce) {
  Random random(1);
  for (int i = 0; i < 80; ++i) {
    const Problem puzzle = random_star_puzzle(random);
    const std::vector<Placement> solutions = star_solutions(puzzle);
    EXPECT_EQ(count(puzzle).count, solutions.size());
    std::vector<Placement> listed;
    for (const Placement& solution : SolutionRange(puzzle)) listed.push_back(solution);
    ASSERT_EQ(listed, solutions);
    const SolveResult solved = solve(puzzle, {.seed = i});
    EXPECT_EQ(std::ranges::count(solutions, solved.placement), solutions.empty() ? 0 : 1);
    for (const Placement& answer : two_star_boards())
      ASSERT_EQ(verify(answer, puzzle).valid(), std::ranges::binary_search(solutions, answer));
    if (i % 10 != 0) continue;
    const variants::SquareCounts through = count_by_square(puzzle).counts;
    for (int square = 0; square < kSide * kSide; ++square) {
      const auto uses_it = [&](const Placement& each) {
        return has_star(each, {square / kSide, square % kSide});
      };
      EXPECT_EQ(through[square / kSide][square % kSide], std::ranges::count_if(solutions, uses_it));
    }
  }
}

TEST(Stars, ACountThatIsCutIntoPiecesMeetsEachSolutionOnce) {
  std::vector<int> rows(kSide * kSide);
  for (int square = 0; square < kSide * kSide; ++square) rows[square] = square / kSide;
  const Problem open(kSide, {.regions = variants::Regions::lettered(kSide, rows), .stars = 2});
  const detail::general::Model model(open);
  detail::general::Brancher brancher(model, detail::general::Order::quickest);
  detail::Monitor monitor({});
  Integer sum = 0;
  for (const auto& child : brancher.children(model.start().value_or(detail::general::Position())))
    sum += count(model, child, Algorithm::search, monitor);
  EXPECT_EQ(sum, two_star_boards().size());
  EXPECT_EQ(count(open).count, sum);
}

TEST(Stars, EveryHintIsTrueOfAllSolutions) {
  Random random(2);
  std::map<Rule, int> uses;
  for (int i = 0; i < 150; ++i) {
    const Problem puzzle = random_star_puzzle(random);
    const std::vector<Placement> solutions = star_solutions(puzzle);
    if (solutions.size() > 3) continue;
    const Hints hints = hints_for(puzzle);
    for (const Step& step : hints.steps) {
      ++uses[step.rule];
      for (const Placement& solution : solutions) {
        const auto is_star = [&](Square square) { return has_star(solution, square); };
        EXPECT_TRUE(step.place ? is_star(*step.place) : std::ranges::none_of(step.exclude, is_star))
            << step.reason;
      }
    }
    EXPECT_EQ(hints.ending == Ending::solved, solutions.size() == 1);
    EXPECT_EQ(hints.ending == Ending::several, solutions.size() > 1);
  }
  EXPECT_EQ(uses.size(), 5);
}

/// Checks a step as its reader would: from its lines and blocks alone, with no search.
void expect_proof(const Deduction& step, const Layout& layout, const Sheet& sheet) {
  if (step.rule == Rule::contradiction) {
    Sheet supposed = sheet;
    step.exclude.for_each([&](Square square) { layout.place(supposed, square); });
    for (const Deduction& next : step.chain) {
      expect_proof(next, layout, supposed);
      apply(next, layout, supposed);
    }
    EXPECT_TRUE(step.chain.back().is_dead_end());
    return;
  }
  const Patch about = layout.squares_on(step.about);
  const Patch within = layout.squares_on(step.within);
  const Patch rest = (sheet.free & about) - within - squares_of_blocks(step.blocks);
  const auto stars =
      need_of(sheet, step.about) - need_of(sheet, step.within) - std::ssize(step.blocks);
  EXPECT_GE(stars, step.excludes_rivals ? 0 : 1);
  if (step.place || step.excludes_rivals || step.is_dead_end()) {
    EXPECT_EQ(rest, step.place ? Patch(*step.place) : Patch());
    EXPECT_TRUE((step.exclude - (within - about)).empty());
    return;
  }
  step.exclude.for_each([&](Square square) {
    EXPECT_TRUE((rest - layout.attacks(sheet, square)).empty() && (stars > 1 || !rest.has(square)));
  });
}

TEST(Stars, AGeneratedPuzzleHasItsOneSolutionAndEachStepToItIsAProof) {
  detail::Monitor monitor({});
  std::uint64_t seed = 0;
  for (const int stars : {1, 2, 2, 2, 3}) {
    for (const Difficulty level : {Difficulty::easy, Difficulty::medium, Difficulty::hard}) {
      if (stars == 3 && level == Difficulty::hard) continue;
      const GenerateResult made =
          generate_regions(stars == 3 ? 13 : kSide, level, {.seed = ++seed, .stars = stars});
      const Problem puzzle = made.puzzle.value_or(Problem(0));
      SCOPED_TRACE(to_text(puzzle));
      EXPECT_TRUE(verify(made.solution, puzzle).valid());
      EXPECT_TRUE(stars != 2 || star_solutions(puzzle) == std::vector(1, made.solution));
      EXPECT_TRUE(regions_of(puzzle).are_connected());
      EXPECT_EQ(hints_for(puzzle).difficulty, level);
      const Layout layout(puzzle);
      Deducer deducer(layout);
      for (Sheet sheet = layout.empty_sheet(); !sheet.is_solved();) {
        auto step = simplest_deduction(deducer, sheet);
        if (!step) step = simplest_contradiction(deducer, sheet, sheet.free, monitor);
        if (!step) FAIL();
        expect_proof(*step, layout, sheet);
        apply(*step, layout, sheet);
      }
    }
  }
}

TEST(Stars, TheFewestBlocksAreThoseThatTryingEveryBlockFinds) {
  const auto fit = [](const auto& self, const Patch& squares, int blocks) -> bool {
    std::optional<Square> last;
    squares.for_each([&](Square square) { last = square; });
    for (int corner = 0; last && blocks > 0 && corner < 4; ++corner) {
      const Square block{std::clamp(last->row - corner / 2, 0, kLargest - 2),
                         std::clamp(last->column - corner % 2, 0, kLargest - 2)};
      if (self(self, squares - squares_of_blocks({{block}}), blocks - 1)) return true;
    }
    return !last;
  };
  Random random(3);
  for (int i = 0; i < 300; ++i) {
    const int start = i % 2 == 0 ? 0 : kLargest - 5;
    Patch squares;
    for (auto left = random.below(12); left > 0; --left)
      squares.add(
          {start + static_cast<int>(random.below(5)), start + static_cast<int>(random.below(5))});
    const std::vector<Square> blocks = blocks_over(squares, kLargest);
    const int fewest = static_cast<int>(blocks.size());
    EXPECT_TRUE((squares - squares_of_blocks(blocks)).empty());
    EXPECT_TRUE(fit_in_blocks(squares, fewest) && !fit_in_blocks(squares, fewest - 1));
    EXPECT_TRUE(fewest == 0 || !fit(fit, squares, fewest - 1));
  }
}

TEST(Stars, APuzzleOfAnySizeReadsBackFromEachFormatWithItsStars) {
  for (int size = 5; size <= 25; ++size) {
    std::vector<int> regions(size * size);
    for (int square = 0; square < size * size; ++square)
      regions[square] = std::max(square / size, square % size);
    const Problem puzzle(
        size, {.regions = variants::Regions::lettered(size, regions), .stars = size / 4});
    for (const Format format : {Format::grid, Format::link, Format::sbn}) {
      std::istringstream text(to_text(puzzle, {.format = format}));
      EXPECT_EQ(variants::RegionsReader(text).next().value_or(variants::ReadProblem()).problem,
                puzzle)
          << text.str();
    }
  }
}

}  // namespace
}  // namespace nqueens::puzzles
