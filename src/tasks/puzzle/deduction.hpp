#pragma once

#include <optional>
#include <vector>

#include "engines/deduce/deducer.hpp"
#include "nqueens/puzzles/hints.hpp"

namespace nqueens::detail::puzzle {

using namespace deduce;
using puzzles::Rule;

/// What one argument finds: a queen, squares to exclude, or with neither, a dead end.
struct Deduction {
  Rule rule = Rule::last_square;
  LineGroup about{};  ///< as in its Demand; for a contradiction, as in its dead end's
  LineGroup within{};
  std::optional<Square> place{};
  Patch exclude{};
  bool excludes_rivals = false;  ///< and not attackers
  /// They cover the demand's squares, but for those that are placed or attacked.
  std::vector<Square> blocks{};
  /// For a contradiction: what a queen on the excluded square leads to, up to the dead end; and the
  /// squares whose state that rests on.
  std::vector<Deduction> chain{};
  Patch premises{};

  bool is_dead_end() const { return !place && exclude.empty(); }
};

/// By the simplest rule that finds anything, without a contradiction.
std::optional<Deduction> simplest_deduction(Deducer& deducer, const Sheet& sheet);

void apply(const Deduction& deduction, const Layout& layout, Sheet& sheet);

}  // namespace nqueens::detail::puzzle
