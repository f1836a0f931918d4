#pragma once

#include <optional>

#include "engines/deduce/patch.hpp"
#include "nqueens/puzzles/hints.hpp"

// The questions about a puzzle that take a search. No step of a hint rests on their answers. Each
// throws Stopped if the control ends it.
namespace nqueens::detail::puzzle {

std::optional<Placement> any_solution(const variants::Problem& puzzle, const Control& control);

/// For a puzzle without a solution: Ending::mistake with the first queen or cross that is to blame,
/// or Ending::none.
puzzles::Hints blame(const variants::Problem& puzzle, const puzzles::HintOptions& options);

/// Those of the squares that no solution uses.
deduce::Patch in_no_solution(const variants::Problem& puzzle, deduce::Patch squares,
                             const Control& control);

}  // namespace nqueens::detail::puzzle
