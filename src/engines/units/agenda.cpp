#include "engines/units/agenda.hpp"

#include <algorithm>
#include <cassert>

#include "nqueens/error.hpp"

namespace nqueens::detail::units {
namespace {

/// Exact for a small part. A large one is a fair sample of the work, and is not worth the time.
double cost_of_part(const Work& work, Part part, std::uint64_t size) {
  constexpr std::uint64_t kLargePart = 100'000;
  if (part.count == 1 || size >= kLargePart) {
    return work.total_cost() / static_cast<double>(part.count);
  }
  double cost = 0;
  for (std::uint64_t i = 0; i < size; ++i) cost += work.cost(part.index + i * part.count);
  return cost;
}

}  // namespace

Agenda::Agenda(const Work& work, Part part)
    : work_(work),
      part_(part),
      next_(part.index),
      size_((work.unit_count() + part.count - 1 - part.index) / part.count),
      units_left_(size_),
      finished_(work.unit_count()),
      total_cost_(cost_of_part(work, part, size_)),
      unclaimed_cost_(total_cost_) {
  assert(part.index < part.count);
}

std::vector<std::uint64_t> Agenda::claim(std::size_t workers) {
  // Neighbors share set-up work, but a worker that turns out slow must not be left with much.
  constexpr double kLongestBatch = 5e9;
  double budget = std::min(unclaimed_cost_ / static_cast<double>(4 * workers), kLongestBatch);
  std::vector<std::uint64_t> batch;
  for (; next_ < work_.unit_count(); next_ += part_.count) {
    if (finished_[next_]) continue;
    const double cost = work_.cost(next_);
    if (!batch.empty() && cost > budget) break;
    batch.push_back(next_);
    budget -= cost;
    unclaimed_cost_ -= cost;
  }
  return batch;
}

void Agenda::finish(std::uint64_t unit, Wide sum) {
  if (unit % part_.count != part_.index || finished_[unit]) return;
  finished_[unit] = true;
  --units_left_;
  sum_ += sum;
  const double cost = work_.cost(unit);
  finished_cost_ += cost;
  if (unit >= next_) unclaimed_cost_ -= cost;
}

double Agenda::fraction_done(double cost_under_way) const {
  return units_left_ == 0 ? 1 : (finished_cost_ + cost_under_way) / total_cost_;
}

Integer Agenda::count() const {
  assert(part_.count == 1 && units_left_ == 0);
  if (sum_ % work_.sum_per_solution() != 0) {
    throw Error("the sums of the units do not make a whole count, so one of them is wrong",
                Error::Cause::system);
  }
  return to_integer(sum_ / work_.sum_per_solution());
}

}  // namespace nqueens::detail::units
