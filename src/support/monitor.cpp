#include "support/monitor.hpp"

#include <algorithm>
#include <utility>

#include "nqueens/error.hpp"
#include "support/thread_pool.hpp"

namespace nqueens::detail {
namespace {

constexpr std::chrono::milliseconds kReportInterval{100};

int usable_threads(int requested) {
  if (requested < 0) throw Error("the number of threads cannot be negative");
  return requested == 0 ? available_cores() : std::min(requested, available_cores());
}

}  // namespace

Monitor::Monitor(Control control)
    : control_(std::move(control)), threads_(usable_threads(control_.threads)) {}

bool Monitor::should_stop() {
  if (control_.stop.stop_requested() || (control_.deadline && Clock::now() >= *control_.deadline)) {
    stop();
  }
  return stopped();
}

void Monitor::report(double fraction, const std::string& detail) {
  if (!control_.progress) return;
  const std::unique_lock lock(report_mutex_, std::try_to_lock);
  const auto now = Clock::now();
  if (!lock || now - last_report_ < kReportInterval) return;
  last_report_ = now;

  Progress progress{.fraction = std::clamp(fraction, 0.0, 1.0), .detail = detail};
  if (progress.fraction > first_fraction_) {
    const double seconds = std::chrono::duration<double>(now - start_).count();
    progress.seconds_left =
        seconds * (1 - progress.fraction) / (progress.fraction - first_fraction_);
  }
  control_.progress(progress);
}

}  // namespace nqueens::detail
