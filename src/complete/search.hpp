#pragma once

#include <cstdint>
#include <optional>

#include "complete/position.hpp"
#include "nqueens/list.hpp"
#include "nqueens/solve.hpp"

namespace nqueens::detail {

/// The exhaustive search: it branches on the row or column with the fewest free squares, and favors
/// those that have failed before.
class Search {
 public:
  enum class Positions { fastest, plain };

  /// At most FreeSquares::max_size rows may be open. Solutions are written to `open.placement`.
  Search(OpenLines& open, Monitor& monitor, Positions positions = Positions::fastest);
  Search(const Search&) = delete;
  Search& operator=(const Search&) = delete;

  Outcome solve(std::uint64_t seed, std::uint64_t most_rounds = UINT64_MAX);
  /// Empty if the monitor stopped it.
  std::optional<std::uint64_t> count();
  /// Stops the monitor if the visitor declines.
  void list(const SolutionVisitor& visit);

  /// Roughly how long count() takes on one core, from a few random descents.
  double estimate_count_seconds();

 private:
  void write_placement(const std::vector<int>& columns);

  OpenLines& open_;
  Monitor& monitor_;
  std::optional<FreeSquares> squares_;
  PositionMaker make_;  // empty if the board was refuted at once, or the monitor stopped
};

}  // namespace nqueens::detail
