#pragma once

#include <functional>
#include <optional>

#include "nqueens/algorithm.hpp"
#include "nqueens/control.hpp"
#include "nqueens/extent.hpp"

namespace nqueens {

struct ListOptions {
  /// Any that counts, but color_split.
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

/// Returns whether to go on. Called from any of the working threads, but never from two at once.
using SolutionVisitor = std::function<bool(PlacementView)>;

/// Passes each solution to the visitor, in lexicographic order (permutation and fewest_values: in
/// their own) unless any_order is set. Throws Error for a problem past the algorithm's size limit.
/// A variant takes Algorithm::search, up to 10,000 squares. An empty row sorts after every column.
ListResult list(const variants::Problem& problem, const SolutionVisitor& visit,
                const ListOptions& options = {});
void check_limits(const Extent& problem, const ListOptions& options);

}  // namespace nqueens
