#pragma once

#include <chrono>
#include <functional>
#include <future>
#include <optional>
#include <stop_token>
#include <thread>
#include <utility>

#include "nqueens/control.hpp"

namespace nqueens::python {

/// Runs a task, which must not throw, while other Python threads go on.
void run_without_gil(const std::function<void()>& task);

/// Returns work(), which must not touch Python.
template <class Work>
auto call_without_gil(Work work) {
  std::packaged_task<decltype(work())()> task(std::move(work));
  run_without_gil(std::ref(task));
  return task.get_future().get();
}

/// Calls wait(duration) without the GIL until it returns true, and obeys Ctrl-C in between.
void wait_interruptibly(const std::function<bool(std::chrono::milliseconds)>& wait);

/// Returns work(stop_token). Python runs signal handlers only on its main thread, so the work gets
/// a thread of its own, which is stopped and joined if a handler raises.
template <class Work>
auto call_interruptibly(Work work) {
  std::packaged_task<decltype(work(std::stop_token()))(std::stop_token)> task(std::move(work));
  auto result = task.get_future();
  const std::jthread worker(std::move(task));
  wait_interruptibly([&](auto time) { return result.wait_for(time) == std::future_status::ready; });
  return result.get();
}

/// Returns call(options), with Ctrl-C wired to the options' control.
template <class Options, class Call>
auto run(Options options, Call call) {
  return call_interruptibly([&](const std::stop_token& stop) {
    options.control.stop = stop;
    return call(options);
  });
}

/// Raises TimeoutError, or for a method that ran out of tries, RuntimeError.
[[noreturn]] void give_up(std::optional<StoppedBy> reason);

}  // namespace nqueens::python
