#include "cli/commands/count/plan_report.hpp"

#include <fmt/format.h>

#include <cmath>

#include "common/case_control.hpp"
#include "common/case_report.hpp"
#include "nqueens/plan.hpp"

namespace nqueens::cli {
namespace {

constexpr double kHour = 3600;

/// Two significant digits, without an exponent unless the number is absurd.
std::string hours(double seconds) {
  if (seconds <= 0) return "0";
  if (seconds > 1e15 * kHour) return fmt::format("{:.1e}", seconds / kHour);
  const int decimals = 1 - static_cast<int>(std::floor(std::log10(seconds / kHour)));
  const double step = std::pow(10, -decimals);
  return fmt::format("{:.{}f}", std::round(seconds / kHour / step) * step, std::max(decimals, 0));
}

std::uint64_t mebibytes(std::uint64_t bytes) { return (bytes >> 20) + 1; }

JsonFields plan_fields(const Plan& plan) {
  return {{"core_hours", plan.core_seconds / kHour},
          {"core_hours_low", plan.least_core_seconds / kHour},
          {"core_hours_high", plan.most_core_seconds / kHour},
          {"threads", plan.threads},
          {"memory_bytes", static_cast<std::int64_t>(plan.memory_bytes)},
          {"units", static_cast<std::int64_t>(plan.units)},
          {"checkpoint_bytes", static_cast<std::int64_t>(plan.checkpoint_bytes)},
          {"algorithm", std::string(name(plan.algorithm))},
          {"scheme", plan.scheme}};
}

std::string describe_plan(const Plan& plan) {
  return fmt::format(
      "{} core-hours ({} to {}); on {} thread{}, {} and up to {} MiB of memory; {} unit{}, in a "
      "checkpoint of {} MiB",
      hours(plan.core_seconds), hours(plan.least_core_seconds), hours(plan.most_core_seconds),
      plan.threads, plan.threads == 1 ? "" : "s",
      describe_duration(plan.core_seconds / plan.threads), mebibytes(plan.memory_bytes), plan.units,
      plan.units == 1 ? "" : "s", mebibytes(plan.checkpoint_bytes));
}

}  // namespace

ExitCode print_plan(const Arguments& arguments, const Board& board, const CountOptions& options) {
  CaseControl run(arguments);
  const auto [plan, stopped_by] = plan_count(board, run.controlling(options));
  run.finish();
  JsonFields fields = plan ? plan_fields(*plan) : JsonFields();
  fields.insert(fields.begin(), {{"n", board.size()}, {"complete", plan.has_value()}});
  fields.push_back(stopped_by_field(stopped_by));
  print_case(arguments, fields, plan ? describe_plan(*plan) : no_answer(stopped_by));
  return exit_code_for(stopped_by);
}

}  // namespace nqueens::cli
