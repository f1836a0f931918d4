// In place of thread_pool.cpp on Windows, where a thread that has used oneTBB can hang as it ends.
// To destroy oneTBB's thread_local, mingw's runtime takes its own lock and then the loader's, and
// any other thread that ends takes them in the opposite order.

#include <algorithm>
#include <thread>
#include <vector>

#include "support/thread_pool.hpp"

namespace nqueens::detail {

int available_cores() { return std::max(1, static_cast<int>(std::thread::hardware_concurrency())); }

void run_on_thread_pool(int tasks, const std::function<void(int)>& task, void (* /*fence*/)()) {
  std::vector<std::jthread> others(tasks - 1);
  for (int index = 1; index < tasks; ++index) others[index - 1] = std::jthread(task, index);
  task(0);
}

}  // namespace nqueens::detail
