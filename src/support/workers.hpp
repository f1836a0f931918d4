#pragma once

#include <functional>

#include "support/monitor.hpp"

namespace nqueens::detail {

/// Calls work(0) to work(workers - 1) in parallel and waits for them. A worker may start late, even
/// after another has finished, so workers should claim their tasks as they go. If one throws, the
/// monitor is stopped and the exception reaches the caller.
void run_workers(int workers, Monitor& monitor, const std::function<void(int)>& work);

}  // namespace nqueens::detail
