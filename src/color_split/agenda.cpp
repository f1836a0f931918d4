#include "color_split/agenda.hpp"

#include <algorithm>

#include "nqueens/error.hpp"
#include "support/to_integer.hpp"

namespace nqueens::detail::color_split {
namespace {

/// Exact for a small job. A large one is a fair sample of its scheme, and is not worth the time.
double cost_of_job(const Scheme& scheme, std::uint64_t first, std::uint64_t step,
                   std::uint64_t size) {
  constexpr std::uint64_t kLargeJob = 100'000;
  if (step == 1 || size >= kLargeJob) return scheme.total_cost() / static_cast<double>(step);
  double cost = 0;
  for (std::uint64_t i = 0; i < size; ++i) cost += scheme.cost(first + i * step);
  return cost;
}

}  // namespace

Agenda::Agenda(const Scheme& scheme, std::uint64_t first, std::uint64_t step)
    : scheme_(scheme),
      first_(first),
      step_(step),
      next_(first),
      size_(first < scheme.unit_count() ? (scheme.unit_count() - first - 1) / step + 1 : 0),
      units_left_(size_),
      finished_(scheme.unit_count()),
      total_cost_(cost_of_job(scheme, first, step, size_)),
      unclaimed_cost_(total_cost_) {}

std::vector<std::uint64_t> Agenda::claim(std::size_t workers, std::size_t least) {
  // Neighbors share set-up work, but a worker that turns out slow must not be left with much.
  constexpr double kLongestBatch = 5e9;
  double budget = std::min(unclaimed_cost_ / static_cast<double>(4 * workers), kLongestBatch);
  std::vector<std::uint64_t> batch;
  for (; next_ < scheme_.unit_count(); next_ += step_) {
    if (finished_[next_]) continue;
    const double cost = scheme_.cost(next_);
    if (batch.size() >= least && cost > budget) break;
    batch.push_back(next_);
    budget -= cost;
    unclaimed_cost_ -= cost;
  }
  return batch;
}

void Agenda::finish(std::uint64_t unit, Wide sum) {
  if (unit % step_ != first_ || finished_[unit]) return;
  finished_[unit] = true;
  --units_left_;
  sum_ += sum;
  const double cost = scheme_.cost(unit);
  finished_cost_ += cost;
  if (unit >= next_) unclaimed_cost_ -= cost;
}

double Agenda::fraction_done(double cost_under_way) const {
  return units_left_ == 0 ? 1 : (finished_cost_ + cost_under_way) / total_cost_;
}

Integer Agenda::count() const {
  if (sum_ % Scheme::sum_per_solution != 0) {
    throw Error("the sums of the units do not make a whole count, so one of them is wrong",
                Error::Cause::system);
  }
  return to_integer(sum_ / Scheme::sum_per_solution);
}

}  // namespace nqueens::detail::color_split
