#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "color_split/unit_counter.hpp"

namespace nqueens::detail::color_split {

/// Where units come from and where their sums go. Its members are never called by two threads at
/// once.
class UnitSource {
 public:
  virtual ~UnitSource() = default;

  /// The next units for one worker, or none if that worker is done.
  virtual std::vector<std::uint64_t> claim() = 0;
  virtual void finish(std::uint64_t unit, Wide sum) = 0;
  /// Called at least every second or so while units run, with the cost of the parts of the
  /// unfinished ones that are done.
  virtual void tick(double cost_under_way) = 0;
};

using Counters = std::vector<std::unique_ptr<UnitCounter>>;

/// Runs a worker for each counter, until the source has no more units or the monitor stops.
void run_units(const Scheme& scheme, const Counters& counters, UnitSource& source,
               Monitor& monitor);

}  // namespace nqueens::detail::color_split
