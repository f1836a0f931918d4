#pragma once

#include <cstdint>
#include <iosfwd>
#include <memory>
#include <optional>
#include <string>

#include "nqueens/read.hpp"
#include "nqueens/variants/problem.hpp"
#include "nqueens/write.hpp"

namespace nqueens::variants {

/// As ReadBoard.
struct ReadProblem {
  Problem problem{Shape(0)};
  Notation notation = Notation::automatic;
  std::uint64_t line = 0;
  Outcome outcome = Outcome::solved;
  int base = 1;
};

/// Reads boards as BoardReader does, and puts each under the rules.
class ProblemReader {
 public:
  /// A shape takes the place of ReadOptions::size. Without one the boards are square unless the
  /// text states a shape, since a grid with rows missing must not pass for a rectangle.
  explicit ProblemReader(std::istream& input, const Rules& rules = {},
                         std::optional<Shape> shape = {}, const ReadOptions& options = {});
  ProblemReader(ProblemReader&&) noexcept;
  ProblemReader& operator=(ProblemReader&&) noexcept;
  ~ProblemReader();

  std::optional<ReadProblem> next();

 private:
  class State;
  std::unique_ptr<State> state_;
};

/// Reads region puzzles: n lines of n labels. A label is one character, or a word between spaces
/// or commas. It also takes codes such as links, and a PNG or JPEG screenshot.
class RegionsReader : public ProblemReader {
 public:
  explicit RegionsReader(std::istream& input, std::optional<int> stars = {})
      : ProblemReader(input, {}, {}, {.content = Content::regions, .stars = stars}) {}
};

using nqueens::check_limits;
using nqueens::to_text;

}  // namespace nqueens::variants
