#pragma once

#include <cassert>
#include <cstdint>

#include "engines/textbook/fewest_values.hpp"
#include "engines/textbook/iterative.hpp"
#include "engines/textbook/permute_then_filter.hpp"
#include "engines/textbook/recursive.hpp"
#include "nqueens/algorithm.hpp"
#include "nqueens/list.hpp"
#include "support/monitor.hpp"

namespace nqueens::detail::textbook {

/// Whether it is one of the methods that go through every solution. tries.hpp has the others.
constexpr bool is_textbook(Algorithm algorithm) {
  return algorithm == Algorithm::recursive || algorithm == Algorithm::iterative ||
         algorithm == Algorithm::permutation || algorithm == Algorithm::forward_checking ||
         algorithm == Algorithm::fewest_values;
}

/// Runs one of those. Returns false if the observer stopped it.
template <class Observer>
bool run(Algorithm algorithm, const SmallBoard& board, Observer& observer) {
  assert(is_textbook(algorithm));
  if (algorithm == Algorithm::recursive) return backtrack_recursively(board, observer);
  if (algorithm == Algorithm::iterative) return backtrack_iteratively(board, observer);
  if (algorithm == Algorithm::permutation) return permute_then_filter(board, observer);
  Placement columns(board.size(), variants::no_queen);
  Domains left{};
  for (int row = 0; row < board.size(); ++row) left[row] = board.free_columns(row);
  observer.node({});
  const bool is_in_order = algorithm == Algorithm::forward_checking;
  return check_forward(columns, left, is_in_order ? first_open_row : row_with_fewest_values,
                       observer);
}

struct Effort {
  std::uint64_t nodes = 0;
  std::uint64_t attack_tests = 0;
};

/// Passes a textbook method's solutions to a visitor. Stops the monitor if the visitor declines.
Effort list(Algorithm algorithm, const SmallBoard& board, const SolutionVisitor& visit,
            Monitor& monitor);

}  // namespace nqueens::detail::textbook
