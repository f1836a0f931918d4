#include "nqueens/plan.hpp"

#include <cmath>

#include "api/choice.hpp"
#include "engines/color_split/cost_model.hpp"
#include "engines/color_split/timing.hpp"
#include "engines/color_split/work.hpp"
#include "engines/complete/search.hpp"
#include "nqueens/error.hpp"
#include "system.hpp"

namespace nqueens {
namespace {

using namespace detail;

// Measured: how far the time of `count 18` drifts between runs on a virtual machine, the peak
// memory of `count 8`, and the size of a checkpoint when it is new and for each row that it gains.
constexpr double kDrift = 0.12;
constexpr std::uint64_t kProgramBytes = 12 << 20;
constexpr std::uint64_t kEmptyCheckpointBytes = 12 << 10;
constexpr std::uint64_t kCheckpointBytesPerUnit = 24;

/// Empty if the count takes longer than a plan should.
std::optional<double> time_whole_count(const Board& board, Algorithm algorithm,
                                       const Control& control) {
  const auto soon = Monitor::Clock::now() + std::chrono::seconds(2);
  const Control trial{.threads = 1,
                      .stop = control.stop,
                      .deadline = std::min(soon, control.deadline.value_or(soon))};
  const double start = system::thread_seconds();
  if (!count(board, {.algorithm = algorithm, .control = trial}).complete) return std::nullopt;
  return system::thread_seconds() - start;
}

color_split::Timing time_count(const Board& board, int scheme, const Control& control,
                               Monitor& monitor) {
  const Algorithm algorithm = algorithm_of_scheme(scheme);
  if (algorithm == Algorithm::color_split) {
    return color_split::time_count(*color_split::make_scheme(SmallBoard(board), scheme), monitor);
  }
  if (const auto seconds = time_whole_count(board, algorithm, control)) return {*seconds, 0};
  monitor.throw_if_stopped();
  complete::OpenLines open(board, monitor);
  return {complete::Search(open, monitor).time_count(), complete::kTimingError};
}

Plan make_plan(const Board& board, const CountOptions& options, Monitor& monitor) {
  const int scheme = counting_scheme(board, options, monitor);
  const Algorithm algorithm = algorithm_of_scheme(scheme);
  const std::uint64_t units = make_work(board, scheme, monitor)->unit_count();
  const auto [seconds, error] = time_count(board, scheme, options.control, monitor);
  if (monitor.stopped()) throw Stopped();
  const double margin = std::exp(2 * std::hypot(error, kDrift));
  const std::uint64_t bytes_per_thread =
      algorithm == Algorithm::search ? complete::most_bytes_per_thread(board)
                                     : color_split::most_bytes_per_thread(board.size(), scheme);
  return {.algorithm = algorithm,
          .core_seconds = seconds,
          .least_core_seconds = seconds / margin,
          .most_core_seconds = seconds * margin,
          .threads = monitor.threads(),
          .memory_bytes = kProgramBytes + units / 8 + monitor.threads() * bytes_per_thread,
          .units = units,
          .checkpoint_bytes = kEmptyCheckpointBytes + units * kCheckpointBytesPerUnit,
          .scheme = scheme};
}

}  // namespace

PlanResult plan_count(const variants::Problem& problem, const CountOptions& options) {
  const Board& board = problem.classic_for("a plan");
  check_has_units(options, "a plan");
  if (options.device != Device::cpu) throw Error("a plan predicts the time on CPU cores only");
  check_limits(board, options);
  Monitor monitor(options.control);
  const auto plan = unless_stopped([&] { return make_plan(board, options, monitor); });
  return monitor.conclude(PlanResult{plan}, plan.has_value());
}

}  // namespace nqueens
