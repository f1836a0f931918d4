#include <gtest/gtest.h>

#include <sstream>

#include "common/variant_brute_force.hpp"
#include "nqueens/nqueens.hpp"

namespace nqueens::variants {
namespace {

using namespace nqueens::testing;

std::string written(const Problem& problem, const std::vector<Placement>& solutions,
                    const WriteOptions& options) {
  std::string text;
  SolutionWriter writer([&](std::string_view piece) { text += piece; }, options);
  writer.begin(problem);
  for (const Placement& solution : solutions) writer.write(solution);
  writer.end();
  return text;
}

/// Some texts fit two notations on a board of one or two rows or columns, and need to be named.
Notation notation_for(Format format, Shape shape) {
  if (std::min(shape.rows, shape.columns) > 2) return Notation::automatic;
  if (format == Format::json) return Notation::vector;
  return format == Format::rows ? Notation::grid : notation_named(name(format));
}

TEST(VariantText, AListInAnyFormatIsJudgedCorrectAndWithoutItsLastSolutionWrong) {
  detail::Random random(3);
  for (int i = 0; i < 250; ++i) {
    const Problem problem = random_problem(6, random);
    std::vector<Placement> solutions = brute_force(problem);
    if (solutions.size() < 2) continue;
    using enum Format;
    for (const Format format : {vector, grid, squares, fen, json, matrix, pairs, rows}) {
      const WriteOptions options{.format = format, .base = i % 2};
      SCOPED_TRACE(text_of(problem) + '\n' + written(problem, solutions, options).substr(0, 100));
      const auto judged = [&](std::size_t count) {
        std::istringstream answer(
            written(problem, {solutions.data(), solutions.data() + count}, options));
        return verify_all(
            answer, problem,
            {.reading = {.notation = notation_for(format, problem.shape()), .base = options.base}});
      };
      try {
        const AnswerReport report = judged(solutions.size());
        EXPECT_TRUE(report.correct) << describe(report);
        EXPECT_EQ(judged(solutions.size() - 1).missing.count, 1);
      } catch (const Error& error) {
        ADD_FAILURE() << error.what();
      }
    }
  }
}

TEST(VariantText, ABoardReadsBackFromItsGrid) {
  detail::Random random(4);
  for (int i = 0; i < 300; ++i) {
    const Problem drawn = random_problem(7, random);
    const Problem problem(drawn.shape(), drawn.rules(),
                          i % 2 == 0 ? drawn.queens() : std::vector<Square>(),
                          i % 2 == 1 ? drawn.blocked() : std::vector<Square>());
    std::istringstream text(to_text(problem));
    ProblemReader reader(text, problem.rules(), problem.shape());
    EXPECT_EQ(reader.next().value_or(ReadProblem()).problem, problem) << text.str();
    EXPECT_FALSE(reader.next());
  }
}

TEST(VariantText, TheWriterRefusesColumnsThatDoNotFit) {
  EXPECT_EQ(written(Problem({3, 2}), {{0, no_queen, 1}}, {}), "1 . 2\n");
  EXPECT_THROW(written(Problem({3, 2}), {{0, no_queen, 2}}, {}), Error);
  EXPECT_THROW(written(Problem({3, 2}), {{0, -2, 1}}, {}), Error);
  EXPECT_THROW(written(Problem({2, 3}), {{0, no_queen}}, {}), Error);
}

TEST(VariantText, RulesThatDoNotFitTheShapeAreRefused) {
  EXPECT_THROW(Problem({4, 6}, {.torus = true}), Error);
  EXPECT_THROW(Problem({4, 6}, {.symmetry = Symmetry::quarter}), Error);
  EXPECT_THROW(Problem(4, {.place = -1}), Error);
  EXPECT_THROW(Problem({4, 6}, {}, {{5, 0}}), Error);
}

}  // namespace
}  // namespace nqueens::variants
