#include "common/progress_bar.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/output.hpp"

namespace nqueens::cli {
namespace {

constexpr double kMinute = 60;
constexpr double kHour = 60 * kMinute;
constexpr double kDay = 24 * kHour;
constexpr double kYear = 365.25 * kDay;

// Short runs show no bar, and the warning waits for a rate that can be trusted.
constexpr double kSecondsBeforeBar = 0.3;
constexpr double kSecondsBeforeWarning = 1.5;

std::string describe(const Progress& progress) {
  constexpr int kWidth = 20;
  const std::string filled(static_cast<std::size_t>(progress.fraction * kWidth), '#');
  std::string text = fmt::format("[{:.<{}}] {:5.1f}%", filled, kWidth, 100 * progress.fraction);
  if (progress.seconds_left) text += "  " + describe_duration(*progress.seconds_left) + " left";
  if (!progress.detail.empty()) text += "  " + progress.detail;
  return text;
}

/// Covers the terminal's line, with spaces since not every console knows the code that clears one.
/// A line that wrapped could not be redrawn.
void draw(std::string line) {
  line.resize(system::File(system::Stream::errors).width().value_or(80) - 1, ' ');
  print_aside('\r' + line + '\r');
}

}  // namespace

std::string describe_duration(double seconds) {
  if (seconds < 2 * kMinute) return fmt::format("{:.0f} s", seconds);
  if (seconds < 2 * kHour) return fmt::format("{:.0f} min", seconds / kMinute);
  if (seconds < 2 * kDay) return fmt::format("{:.1f} hours", seconds / kHour);
  if (seconds < 2 * kYear) return fmt::format("{:.1f} days", seconds / kDay);
  return fmt::format("{:.3g} years", seconds / kYear);
}

void ProgressBar::show(const Progress& progress) {
  const double elapsed = std::chrono::duration<double>(Clock::now() - start_).count();
  if (elapsed < kSecondsBeforeBar) return;
  if (!warned_ && elapsed >= kSecondsBeforeWarning && progress.seconds_left > kHour) {
    warned_ = true;
    erase();
    print_message(fmt::format("this will take about {}{}{}",
                              describe_duration(*progress.seconds_left),
                              advice_.empty() ? "" : "; ", advice_));
  }
  if (system::File(system::Stream::errors).is_terminal()) {
    draw(describe(progress));
    drawn_ = true;
  } else if (elapsed >= next_line_at_) {
    // Lines thin out, so that the log of a long run stays short.
    next_line_at_ = elapsed + std::clamp(elapsed / 4, 1.0, 10 * kMinute);
    print_aside(describe(progress) + '\n');
  }
}

void ProgressBar::erase() {
  if (drawn_) draw("");
  drawn_ = false;
}

}  // namespace nqueens::cli
