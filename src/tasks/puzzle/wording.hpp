#pragma once

#include <string>
#include <vector>

#include "model/square_names.hpp"
#include "tasks/puzzle/deduction.hpp"

namespace nqueens::detail::puzzle {

/// Puts deductions into sentences.
class Wording {
 public:
  Wording(const variants::Problem& puzzle, const Layout& layout, Coordinates coordinates);

  /// The sheet is the one that the deduction follows from.
  puzzles::Step step_of(const Deduction& deduction, const Sheet& sheet) const;

 private:
  std::string reason_for(const Deduction& deduction, const Sheet& sheet) const;
  /// For a line that needs several stars, and for Rule::counting.
  std::string reason_by_count(const Deduction& deduction, const Sheet& sheet) const;
  /// What a supposed queen would do at one step of its chain.
  std::string consequence(const Deduction& step) const;
  std::string dead_end(const Deduction& step) const;

  std::string squares(const std::vector<Square>& squares, std::string_view conjunction) const;
  /// Such as "row 3" or "regions A, B and D".
  std::string lines(LineGroup group) const;

  const variants::Problem& puzzle_;
  const Layout& layout_;
  SquareNames names_;
  std::string_view piece_;
};

}  // namespace nqueens::detail::puzzle
