#pragma once

#include <functional>
#include <optional>

#include "nqueens/algorithm.hpp"
#include "nqueens/binding.hpp"
#include "nqueens/board.hpp"
#include "nqueens/control.hpp"

namespace nqueens {

struct ListOptions {
  /// Any but color_split, construct and local_search.
  Algorithm algorithm = Algorithm::automatic;
  /// List only the lexicographically first of each class under symmetry. For empty boards only.
  bool unique = false;
  /// Allow whatever order is quickest, as Algorithm::search and boards past size 32 need. It is
  /// still the same order in every run.
  bool any_order = false;
  Control control{};
};

struct ListResult {
  bool complete = false;  ///< false if the visitor or the control ended the list
  Algorithm algorithm = Algorithm::automatic;  ///< the one that ran
  std::optional<StoppedBy> stopped_by{};       ///< empty if complete
};

template <>
struct detail::Binding<ListResult> : Members<&ListResult::complete, &ListResult::algorithm> {};

/// Returns whether to go on. Called from any of the working threads, but never from two at once.
using SolutionVisitor = std::function<bool(PlacementView)>;

/// Passes each solution to the visitor, in lexicographic order (Algorithm::permutation: in swap
/// order) unless any_order is set. Throws Error for a board past the algorithm's size limit.
ListResult list(const Board& board, const SolutionVisitor& visit, const ListOptions& options = {});

}  // namespace nqueens
