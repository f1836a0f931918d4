#include "color_split/unit_runner.hpp"

#include <chrono>
#include <mutex>
#include <numeric>

#include "support/workers.hpp"

namespace nqueens::detail::color_split {
namespace {

class Runner {
 public:
  Runner(const Scheme& scheme, UnitSource& source, Monitor& monitor, std::size_t workers)
      : scheme_(scheme), source_(source), monitor_(monitor), under_way_(workers) {}

  void work(int worker, UnitCounter& counter) {
    for (auto batch = claim(); !batch.empty(); batch = claim()) {
      for (const std::uint64_t unit : batch) {
        if (!run(worker, counter, unit)) return;
      }
    }
  }

 private:
  static constexpr std::chrono::milliseconds kTickInterval{50};

  std::vector<std::uint64_t> claim() {
    const std::scoped_lock lock(mutex_);
    return monitor_.stopped() ? std::vector<std::uint64_t>() : source_.claim();
  }

  bool run(int worker, UnitCounter& counter, std::uint64_t unit) {
    auto next_tick = Monitor::Clock::now() + kTickInterval;
    const auto sum = counter.sum(scheme_.unit(unit), monitor_, [&](double share) {
      if (Monitor::Clock::now() < next_tick) return;
      next_tick = Monitor::Clock::now() + kTickInterval;
      const std::scoped_lock lock(mutex_);
      tick(worker, share * scheme_.cost(unit));
    });
    if (!sum) return false;
    const std::scoped_lock lock(mutex_);
    source_.finish(unit, *sum);
    tick(worker, 0);
    return true;
  }

  void tick(int worker, double cost) {
    under_way_[worker] = cost;
    source_.tick(std::accumulate(under_way_.begin(), under_way_.end(), 0.0));
  }

  const Scheme& scheme_;
  UnitSource& source_;
  Monitor& monitor_;
  std::mutex mutex_;
  std::vector<double> under_way_;  ///< by worker
};

}  // namespace

void run_units(const Scheme& scheme, const Counters& counters, UnitSource& source,
               Monitor& monitor) {
  Runner runner(scheme, source, monitor, counters.size());
  run_workers(static_cast<int>(counters.size()), monitor,
              [&](int worker) { runner.work(worker, *counters[worker]); });
}

}  // namespace nqueens::detail::color_split
