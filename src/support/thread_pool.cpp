#include "support/thread_pool.hpp"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <algorithm>

#include "system.hpp"

namespace nqueens::detail {

namespace {

int allowed_threads() {
  return static_cast<int>(
      tbb::global_control::active_value(tbb::global_control::max_allowed_parallelism));
}

}  // namespace

int available_cores() {
  static const std::optional<int> quota = system::cpu_quota();
  const int allowed = allowed_threads();
  if (allowed != tbb::info::default_concurrency()) return allowed;
  return std::min(allowed, quota.value_or(allowed));
}

void run_on_thread_pool(int tasks, const std::function<void(int)>& task, void (*fence)()) {
  // oneTBB prints a warning when an arena asks for more threads than the program allows.
  tbb::task_arena arena(std::min(tasks, allowed_threads()));
  const auto fenced_task = [&](int index) {
    fence();
    task(index);
    fence();
  };
  fence();
  arena.execute([&] { tbb::parallel_for(0, tasks, fenced_task, tbb::simple_partitioner()); });
  fence();
}

}  // namespace nqueens::detail
