#pragma once

#include <atomic>
#include <chrono>
#include <mutex>
#include <string>

#include "nqueens/control.hpp"

namespace nqueens::detail {

/// One call's view of its Control, shared by its threads: when to stop, and progress reports.
class Monitor {
 public:
  using Clock = std::chrono::steady_clock;

  /// Throws Error for a negative thread count.
  explicit Monitor(Control control);

  /// How many workers to run: at least 1, and at most the cores that the process may use.
  int threads() const { return threads_; }

  /// Costs a clock reading when there is a deadline, so ask every few microseconds at most.
  /// Once true, it stays true.
  bool should_stop();

  /// Whether should_stop() has returned true or stop() was called, so that work may be missing.
  bool stopped() const { return stopped_.load(std::memory_order_relaxed); }
  void stop() { stopped_.store(true, std::memory_order_relaxed); }

  /// Marks the share of the work that was done before this call, for the estimate of time left.
  void resume_from(double fraction) { first_fraction_ = fraction; }

  /// Passes progress on to the caller, unless the last report was too recent.
  void report(double fraction, const std::string& detail = {});

 private:
  Control control_;
  int threads_;
  std::atomic<bool> stopped_{false};
  double first_fraction_ = 0;
  Clock::time_point start_ = Clock::now();
  std::mutex report_mutex_;
  Clock::time_point last_report_ = start_;
};

}  // namespace nqueens::detail
