#include "nqueens/trials.hpp"

#include <fmt/format.h>

#include <atomic>
#include <cmath>
#include <mutex>

#include "engines/textbook/tries.hpp"
#include "nqueens/error.hpp"
#include "nqueens/verify.hpp"
#include "support/workers.hpp"

namespace nqueens {
namespace {

using namespace detail;

/// Of the runs that got stuck, and of those that succeeded.
struct TrialSums {
  std::array<std::uint64_t, 2> runs{};
  std::array<std::uint64_t, 2> steps{};
};

TrialSums sums_of(const Board& board, const TrialOptions& options, Monitor& monitor) {
  if (board.size() == 0 || find_obstacle(board)) return {.runs = {options.runs, 0}};
  const textbook::OpenSquares squares(board);
  const std::uint64_t batch = std::clamp<std::uint64_t>(options.runs / 1000, 1, 256);
  std::atomic<std::uint64_t> next = 0;
  std::mutex mutex;
  TrialSums all;
  run_workers(monitor.threads(), monitor, [&](int /*worker*/) {
    TrialSums own;
    for (std::uint64_t first = 0;
         !monitor.should_stop() && (first = next.fetch_add(batch)) < options.runs;) {
      for (std::uint64_t run = first; run < std::min(first + batch, options.runs); ++run) {
        const auto [solution, steps] = textbook::try_once(
            options.algorithm, squares, options.tuning, Random(options.seed, run), monitor);
        if (monitor.stopped()) break;
        ++own.runs[!solution.empty()];
        own.steps[!solution.empty()] += steps;
      }
      monitor.report(static_cast<double>(first) / static_cast<double>(options.runs));
    }
    const std::scoped_lock lock(mutex);
    for (const int kind : {0, 1}) {
      all.runs[kind] += own.runs[kind];
      all.steps[kind] += own.steps[kind];
    }
  });
  return all;
}

}  // namespace

void check_limits(const Extent& problem, const TrialOptions& options) {
  if (!textbook::can_fail(options.algorithm)) {
    throw Error(
        fmt::format("algorithm {} cannot fail, so it has no trials", name(options.algorithm)));
  }
  if (options.runs < 1 || options.runs > 1'000'000'000'000)
    throw Error("the runs are from 1 to 10^12");
  textbook::check_tuning(problem, options.algorithm, options.tuning);
}

TrialResult run_trials(const variants::Problem& problem, const TrialOptions& options) {
  check_limits(problem, options);
  Monitor monitor(options.control);
  const TrialSums sums = sums_of(*problem.classic(), options, monitor);
  const auto mean = [&](int kind) {
    return sums.runs[kind] == 0 ? std::nullopt
                                : std::optional(static_cast<double>(sums.steps[kind]) /
                                                static_cast<double>(sums.runs[kind]));
  };
  TrialResult result{.runs = sums.runs[0] + sums.runs[1],
                     .solved = sums.runs[1],
                     .steps_when_solved = mean(1),
                     .steps_when_stuck = mean(0)};
  if (result.runs > 0) {
    constexpr double kZ = 1.96;
    const auto runs = static_cast<double>(result.runs);
    const auto solved = static_cast<double>(result.solved);
    const double center = solved + kZ * kZ / 2;
    const double reach = kZ * std::sqrt(solved * (runs - solved) / runs + kZ * kZ / 4);
    result.low = std::max(0.0, (center - reach) / (runs + kZ * kZ));
    result.high = std::min(1.0, (center + reach) / (runs + kZ * kZ));
  }
  return monitor.conclude(result, result.runs == options.runs);
}

}  // namespace nqueens
