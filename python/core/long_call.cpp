#include "long_call.hpp"

#include "convert.hpp"

namespace nqueens::python {

void wait_interruptibly(const std::function<bool(std::chrono::milliseconds)>& wait) {
  constexpr std::chrono::milliseconds kBetweenSignalChecks{50};
  for (bool done = false; !done;) {
    // Not gil_scoped_release: at exit Python ends a daemon thread that asks for the GIL by
    // unwinding its stack, which aborts the process if it starts in a destructor.
    PyThreadState* const state = PyEval_SaveThread();
    done = wait(kBetweenSignalChecks);
    PyEval_RestoreThread(state);
    check_signals();
  }
}

}  // namespace nqueens::python
