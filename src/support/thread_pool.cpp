#include "support/thread_pool.hpp"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <algorithm>

namespace nqueens::detail {

int available_cores() { return tbb::info::default_concurrency(); }

void run_on_thread_pool(int tasks, const std::function<void(int)>& task, void (*fence)()) {
  // oneTBB prints a warning when an arena asks for more threads than the program allows.
  const auto allowed =
      tbb::global_control::active_value(tbb::global_control::max_allowed_parallelism);
  tbb::task_arena arena(static_cast<int>(std::min<std::size_t>(tasks, allowed)));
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
