#pragma once

#include <cstdint>

#include "nqueens/board.hpp"
#include "support/monitor.hpp"

namespace nqueens::detail {

/// The steps of a local search, in order. Replaying them on an empty board gives its solution.
class LocalSearchObserver {
 public:
  virtual ~LocalSearchObserver() = default;

  /// A queen of the greedy start. The safe ones come first. The rest found no free square, so they
  /// take the rows and columns that are left, and wait for repair.
  virtual void placed(Square square, bool safe) = 0;
  /// The queens of two rows exchanged columns, to repair the one in `attacked_row`.
  virtual void swapped(int attacked_row, int other_row) = 0;
  /// No swap could repair a queen, so the board is cleared.
  virtual void restarted() = 0;
};

/// Throws Error, with cause system, if the memory that is left cannot hold a search of this size.
void check_local_search_memory(std::int64_t size);

/// A random solution of the empty board, the same for a seed on every platform. Empty if the size
/// has none, or if the monitor stopped the search. Calls check_local_search_memory() first.
Placement local_search(int size, std::uint64_t seed, Monitor& monitor);

/// The same search with the same result, told to an observer.
Placement local_search(int size, std::uint64_t seed, Monitor& monitor,
                       LocalSearchObserver& observer);

}  // namespace nqueens::detail
