#pragma once

#include <functional>

#include "support/monitor.hpp"

namespace nqueens::detail {

enum class Threads {
  /// For work that computes. The pool has one for each core, so a worker may start late, even after
  /// another has finished: workers should claim their tasks as they go.
  pooled,
  /// For work that waits on a device: all start at once, however few the cores.
  one_each,
};

/// Calls work(0) to work(workers - 1) in parallel and waits for them. If one throws, the monitor is
/// stopped and the exception reaches the caller.
void run_workers(int workers, Monitor& monitor, const std::function<void(int)>& work,
                 Threads threads = Threads::pooled);

}  // namespace nqueens::detail
