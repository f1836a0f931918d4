#include "tasks/puzzle/solvability.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "model/square_names.hpp"
#include "nqueens/variants.hpp"
#include "support/monitor.hpp"

namespace nqueens::detail::puzzle {
namespace {

using puzzles::Ending;
using variants::Problem;

/// With only the marks from `first` up to `end`, where the queens are numbered before the crosses.
Problem with_marks(const Problem& puzzle, std::size_t first, std::size_t end) {
  const auto part = [&](const std::vector<Square>& squares, std::size_t before) {
    const auto at = [&](std::size_t mark) {
      return squares.data() + std::clamp(mark, before, before + squares.size()) - before;
    };
    return std::vector(at(first), at(end));
  };
  return Problem(puzzle.shape(), puzzle.rules(), part(puzzle.queens(), 0),
                 part(puzzle.blocked(), puzzle.queens().size()));
}

}  // namespace

std::optional<Placement> any_solution(const Problem& puzzle, const Control& control) {
  SolveResult result = solve(puzzle, {.algorithm = Algorithm::search, .control = control});
  if (result.outcome == Outcome::unknown) throw Stopped();
  return result.outcome == Outcome::solved ? std::optional(std::move(result.placement))
                                           : std::nullopt;
}

puzzles::Hints blame(const Problem& puzzle, const puzzles::HintOptions& options) {
  const auto is_solvable = [&](std::size_t first, std::size_t end) {
    return any_solution(with_marks(puzzle, first, end), options.control).has_value();
  };
  if (!is_solvable(0, 0)) return {.ending = Ending::none, .message = "The puzzle has no solution."};
  // The first marks leave a solution, and all of them do not.
  std::size_t solvable = 0;
  for (std::size_t too_many = puzzle.queens().size() + puzzle.blocked().size();
       solvable + 1 < too_many;) {
    const std::size_t middle = (solvable + too_many) / 2;
    (is_solvable(0, middle) ? solvable : too_many) = middle;
  }
  const bool is_queen = solvable < puzzle.queens().size();
  const Square mark =
      is_queen ? puzzle.queens()[solvable] : puzzle.blocked()[solvable - puzzle.queens().size()];
  const Problem so_far = with_marks(puzzle, 0, solvable + 1);
  const Verdict clash = verify(so_far);
  const std::string_view piece = piece_name(puzzle.rules());
  const std::string reason =
      !clash.valid() && clash.fault != Fault::empty_row
          ? reason_for(clash, so_far, options.coordinates)
      : !is_solvable(solvable, solvable + 1)
          ? fmt::format("{} solution has a {} there", is_queen ? "no" : "every", piece)
      : is_queen
          ? fmt::format("no solution has it together with the {}s above it", piece)
          : fmt::format("with the {}s, and the crosses before it, it leaves no solution", piece);
  return {.ending = Ending::mistake,
          .message = fmt::format("The {} at {} is a mistake: {}.", is_queen ? piece : "cross",
                                 SquareNames(puzzle.shape().rows, options.coordinates).square(mark),
                                 reason),
          .mistake = mark};
}

deduce::Patch in_no_solution(const Problem& puzzle, deduce::Patch squares, const Control& control) {
  const auto clear = [&](PlacementView solution) {
    const Problem solved = puzzle.with_placement(solution);
    for (const Square queen : solved.queens()) squares.remove(queen);
  };
  // Most puzzles have one solution, or a few, and then one search settles every square.
  int solutions_left = 16;
  const auto visit = [&](PlacementView solution) { return clear(solution), --solutions_left > 0; };
  if (list(puzzle, visit, {.algorithm = Algorithm::search, .any_order = true, .control = control})
          .complete)
    return squares;
  squares.for_each([&](Square square) {
    if (const auto solution = any_solution(puzzle.with_queen(square), control)) clear(*solution);
  });
  return squares;
}

}  // namespace nqueens::detail::puzzle
