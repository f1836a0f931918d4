#include "support/monitor.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "nqueens/error.hpp"
#include "support/thread_pool.hpp"
#include "system.hpp"

namespace nqueens::detail {
namespace {

constexpr std::chrono::milliseconds kReportInterval{100};

int usable_threads(int requested) {
  if (requested < 0) throw Error("the number of threads cannot be negative");
  return requested == 0 ? available_cores() : std::min(requested, available_cores());
}

}  // namespace

Monitor::Monitor(Control control, Monitor* parent)
    : control_(std::move(control)), parent_(parent), threads_(usable_threads(control_.threads)) {}

bool Monitor::should_stop() {
  if (const auto reason = control_.stopped_by()) stop(*reason);
  if (parent_ != nullptr && parent_->should_stop()) reason_ = parent_->reason_.load();
  return stopped();
}

bool Monitor::is_near(Clock::time_point deadline) {
  return system::coarse_now() + std::chrono::milliseconds(20) >= deadline;
}

void Monitor::stop(StoppedBy reason) {
  int running = kRunning;
  reason_.compare_exchange_strong(running, static_cast<int>(reason), std::memory_order_relaxed);
}

std::optional<StoppedBy> Monitor::stopped_by() const {
  return stopped() ? std::optional(static_cast<StoppedBy>(reason_.load())) : std::nullopt;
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

std::string_view nqueens::name(StoppedBy reason) {
  constexpr std::array<std::string_view, 3> kNames = {"limit", "time", "interrupt"};
  return kNames.at(static_cast<std::size_t>(reason));
}
