#pragma once

#include <functional>

namespace nqueens::detail {

/// The cores that the process may use, by its affinity and its CPU quota. A program that sets
/// oneTBB's max_allowed_parallelism gets that number instead, even one above the cores.
int available_cores();

/// Calls task(0) to task(tasks - 1) on oneTBB's threads, and fence() wherever work passes from
/// one thread to another. Engines use run_workers() instead.
void run_on_thread_pool(int tasks, const std::function<void(int)>& task, void (*fence)());

}  // namespace nqueens::detail
