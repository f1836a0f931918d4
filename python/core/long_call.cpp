#include "long_call.hpp"

#include <pybind11/stl.h>

#include <stdexcept>

#include "bindings.hpp"
#include "convert.hpp"

namespace nqueens::python {

// Not gil_scoped_release: at exit Python ends a daemon thread that asks for the GIL by unwinding
// its stack, which aborts the process if it starts in a destructor.
void run_without_gil(const std::function<void()>& task) {
  PyThreadState* const state = PyEval_SaveThread();
  task();
  PyEval_RestoreThread(state);
}

LongCall::LongCall(int threads, std::optional<double> seconds, py::object report)
    : control_{.threads = threads}, report_(std::move(report)) {
  using Clock = std::chrono::steady_clock;
  constexpr double kNever = 1e9;  // and short of overflowing the clock
  if (seconds && *seconds < kNever) {
    const std::chrono::duration<double> limit(*seconds);
    control_.deadline = Clock::now() + std::chrono::duration_cast<Clock::duration>(limit);
  }
  if (report_.is_none()) return;
  control_.progress = [latest = latest_](const Progress& progress) {
    const std::lock_guard lock(latest->mutex);
    latest->progress = progress;
  };
}

std::optional<Progress> LongCall::take_progress() const {
  const std::lock_guard lock(latest_->mutex);
  return std::exchange(latest_->progress, std::nullopt);
}

void LongCall::wait(const std::function<bool(std::chrono::milliseconds)>& ready) const {
  constexpr std::chrono::milliseconds kBetweenSignalChecks{50};
  for (bool done = false; !done; check_signals()) {
    done = call_without_gil([&] { return ready(kBetweenSignalChecks); });
    if (const auto progress = take_progress()) {
      report_(progress->fraction, progress->seconds_left, progress->detail);
    }
  }
}

void give_up(std::optional<StoppedBy> reason) {
  if (reason == StoppedBy::time) {
    PyErr_SetString(PyExc_TimeoutError, "the time limit passed before there was an answer");
    throw py::error_already_set();
  }
  throw std::runtime_error(
      "gave up without meeting a solution, which does not prove that there is none");
}

void bind_long_calls(py::module_& module) {
  py::class_<LongCall>(module, "LongCall", py::module_local())
      .def(py::init<int, std::optional<double>, py::object>());
}

}  // namespace nqueens::python
