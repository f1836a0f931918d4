#include "long_call.hpp"

#include <stdexcept>

#include "convert.hpp"

namespace nqueens::python {

// Not gil_scoped_release: at exit Python ends a daemon thread that asks for the GIL by unwinding
// its stack, which aborts the process if it starts in a destructor.
void run_without_gil(const std::function<void()>& task) {
  PyThreadState* const state = PyEval_SaveThread();
  task();
  PyEval_RestoreThread(state);
}

void wait_interruptibly(const std::function<bool(std::chrono::milliseconds)>& wait) {
  constexpr std::chrono::milliseconds kBetweenSignalChecks{50};
  for (bool done = false; !done; check_signals()) {
    done = call_without_gil([&] { return wait(kBetweenSignalChecks); });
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

}  // namespace nqueens::python
