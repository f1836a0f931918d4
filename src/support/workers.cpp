#include "support/workers.hpp"

#include <atomic>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

#include "support/thread_pool.hpp"
#include "system.hpp"

namespace nqueens::detail {
namespace {

// oneTBB already orders its tasks after the caller and before its return. Passing through this
// counter states the same order in a form that ThreadSanitizer can see.
std::atomic<unsigned> handovers{0};
void hand_over() { handovers.fetch_add(1, std::memory_order_acq_rel); }

// A child of fork() has the pool's locks as they were at that moment, but none of its threads.
const int kFirstProcess = system::process_id();

}  // namespace

void run_workers(int workers, Monitor& monitor, const std::function<void(int)>& work,
                 Threads threads) {
  std::once_flag first_failure;
  std::exception_ptr failure;
  const std::function<void(int)> guarded = [&](int worker) {
    try {
      work(worker);
    } catch (...) {
      std::call_once(first_failure, [&] { failure = std::current_exception(); });
      monitor.stop(StoppedBy::interrupt);
    }
  };
  if (workers <= 1) {
    guarded(0);
  } else if (threads == Threads::pooled && system::process_id() == kFirstProcess) {
    run_on_thread_pool(workers, guarded, hand_over);
  } else {
    std::vector<std::jthread> own(workers);
    for (int worker = 0; worker < workers; ++worker) own[worker] = std::jthread(guarded, worker);
  }
  if (failure) std::rethrow_exception(failure);
}

}  // namespace nqueens::detail
