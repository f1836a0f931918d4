#pragma once

#include <chrono>
#include <string>
#include <string_view>

#include "nqueens/control.hpp"

namespace nqueens::cli {

/// A span of time as people say it: "45 s", "12 min", "3.5 days".
std::string describe_duration(double seconds);

/// Shows progress on standard error: a bar on a terminal, and a line now and then elsewhere.
class ProgressBar {
 public:
  /// The advice follows the warning that a run will take more than an hour.
  explicit ProgressBar(std::string_view advice) : advice_(advice) {}
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar() { erase(); }

  void show(const Progress& progress);
  /// Call before anything else is written to the terminal.
  void erase();

 private:
  using Clock = std::chrono::steady_clock;

  std::string_view advice_;
  Clock::time_point start_ = Clock::now();
  double next_line_at_ = 0;  // seconds since the start
  bool drawn_ = false;
  bool warned_ = false;
};

}  // namespace nqueens::cli
