// In place of thread_pool.cpp in the web page, which has no shared memory and so one thread.

#include "support/thread_pool.hpp"

namespace nqueens::detail {

int available_cores() { return 1; }

void run_on_thread_pool(int tasks, const std::function<void(int)>& task, void (* /*fence*/)()) {
  for (int index = 0; index < tasks; ++index) task(index);
}

}  // namespace nqueens::detail
