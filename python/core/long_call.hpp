#pragma once

#include <pybind11/pybind11.h>

#include <chrono>
#include <functional>
#include <future>
#include <memory>
#include <mutex>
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

/// One call's Control, tied to Python. The working threads never take the GIL: they leave their
/// latest progress here, and the calling thread passes it on while it waits.
class LongCall {
 public:
  /// `report` is None, or takes the members of a Progress.
  LongCall(int threads, std::optional<double> seconds, pybind11::object report);

  const Control& control() const { return control_; }

  /// Calls ready(duration) without the GIL until it returns true. In between, it obeys Ctrl-C and
  /// reports progress, either of which may raise.
  void wait(const std::function<bool(std::chrono::milliseconds)>& ready) const;

  /// Returns work(control). Python runs signal handlers only on its main thread, so the work gets a
  /// thread of its own, which is stopped and joined if the wait raises.
  template <class Work>
  auto run(Work work) const {
    std::packaged_task<decltype(work(control_))(std::stop_token)> task([&](std::stop_token stop) {
      Control control = control_;
      control.stop = std::move(stop);
      return work(control);
    });
    auto result = task.get_future();
    const std::jthread worker(std::move(task));
    wait([&](auto time) { return result.wait_for(time) == std::future_status::ready; });
    return result.get();
  }

  /// Returns work(options), with the control in those options.
  template <class Options, class Work>
  auto run(Options options, Work work) const {
    return run([&](const Control& control) {
      options.control = control;
      return work(options);
    });
  }

 private:
  struct Latest {
    std::mutex mutex;
    std::optional<Progress> progress;
  };

  std::optional<Progress> take_progress() const;

  Control control_;
  pybind11::object report_;
  std::shared_ptr<Latest> latest_ = std::make_shared<Latest>();
};

/// Raises TimeoutError, or for a method that ran out of tries, RuntimeError.
[[noreturn]] void give_up(std::optional<StoppedBy> reason);

}  // namespace nqueens::python
