#include "cli/plan_report.hpp"

#include <fmt/core.h>

#include <cmath>

#include "api/plan.hpp"
#include "cli/case_control.hpp"
#include "cli/interrupt.hpp"
#include "cli/json.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"

namespace nqueens::cli {
namespace {

constexpr double kHour = 3600;

/// Two significant digits, without an exponent.
std::string hours(double seconds) {
  if (seconds <= 0) return "0";
  const int decimals = 1 - static_cast<int>(std::floor(std::log10(seconds / kHour)));
  const double step = std::pow(10, -decimals);
  return fmt::format("{:.{}f}", std::round(seconds / kHour / step) * step, std::max(decimals, 0));
}

std::uint64_t mebibytes(std::uint64_t bytes) { return (bytes >> 20) + 1; }

}  // namespace

ExitCode print_plan(const Arguments& arguments, const Board& board) {
  CaseControl run(arguments);
  const auto plan = detail::plan(board, run.control());
  run.finish();
  if (!plan) {
    if (interrupt_token().stop_requested()) return ExitCode::interrupted;
    output().line(arguments.has(kJson) ? json_object({{"n", board.size()}, {"complete", false}})
                                       : "unknown");
    return ExitCode::incomplete;
  }
  if (arguments.has(kJson)) {
    output().line(
        json_object({{"n", board.size()},
                     {"complete", true},
                     {"core_hours", plan->core_seconds / kHour},
                     {"core_hours_low", plan->least_core_seconds / kHour},
                     {"core_hours_high", plan->most_core_seconds / kHour},
                     {"threads", plan->threads},
                     {"memory_bytes", static_cast<std::int64_t>(plan->memory_bytes)},
                     {"units", static_cast<std::int64_t>(plan->units)},
                     {"checkpoint_bytes", static_cast<std::int64_t>(plan->checkpoint_bytes)}}));
  } else {
    output().line(
        fmt::format("{} core-hours ({} to {}); on {} thread{}, {} and up to {} MiB of memory; {} "
                    "units, in a checkpoint of {} MiB",
                    hours(plan->core_seconds), hours(plan->least_core_seconds),
                    hours(plan->most_core_seconds), plan->threads, plan->threads == 1 ? "" : "s",
                    describe_duration(plan->core_seconds / plan->threads),
                    mebibytes(plan->memory_bytes), plan->units, mebibytes(plan->checkpoint_bytes)));
  }
  return ExitCode::done;
}

}  // namespace nqueens::cli
