#pragma once

#include <ctime>

namespace nqueens::detail {

/// This thread's CPU time, so that other work on a busy machine does not count.
inline double thread_seconds() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) + 1e-9 * static_cast<double>(now.tv_nsec);
}

}  // namespace nqueens::detail
