#include <utility>

#include "color_split/unit_counter.hpp"

namespace nqueens::detail::color_split {

namespace {

class CounterWorker final : public units::Worker {
 public:
  CounterWorker(const Scheme& scheme, std::unique_ptr<UnitCounter> counter)
      : scheme_(scheme), counter_(std::move(counter)) {}

  std::optional<Wide> sum(std::uint64_t unit, Monitor& monitor, const Report& report) override {
    const double cost = scheme_.cost(unit);
    return counter_->sum(scheme_.unit(unit), monitor, [&](double share) { report(share * cost); });
  }
  bool drives_a_device() const override { return counter_->drives_a_device(); }

 private:
  const Scheme& scheme_;
  std::unique_ptr<UnitCounter> counter_;
};

}  // namespace

std::unique_ptr<units::Worker> make_worker(const Scheme& scheme,
                                           std::unique_ptr<UnitCounter> counter) {
  return std::make_unique<CounterWorker>(scheme, std::move(counter));
}

std::vector<Slice> slices_of(const Scheme& scheme, const Unit& unit) {
  std::vector<Slice> slices;
  for (const LineSet odd_rows : unit.odd_rows) {
    for (const LineSet even_rows : unit.even_rows) {
      if (scheme.standing_of_even_rows(odd_rows, even_rows) == Standing::out) continue;
      for (const LineSet odd_columns : unit.columns[kOdd]) {
        if (scheme.standing_of_columns(odd_rows, kOdd, odd_columns) == Standing::out) continue;
        slices.push_back({odd_rows, even_rows, odd_columns});
      }
    }
  }
  return slices;
}

std::optional<Wide> sum_over_slices(const Scheme& scheme, const Unit& unit, Monitor& monitor,
                                    const UnitCounter::Report& report,
                                    const std::function<Wide(const Slice&)>& sum_of) {
  const std::vector<Slice> slices = slices_of(scheme, unit);
  Wide total = 0;
  double done = 0;
  for (const Slice& slice : slices) {
    total += sum_of(slice);
    if (monitor.should_stop()) return std::nullopt;
    report(++done / static_cast<double>(slices.size()));
  }
  return total;
}

}  // namespace nqueens::detail::color_split
