#include "engines/color_split/timing.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "engines/color_split/cost_model.hpp"
#include "engines/color_split/counters.hpp"
#include "engines/color_split/stars/star_counter.hpp"
#include "support/random.hpp"
#include "system.hpp"

namespace nqueens::detail::color_split {
namespace {

// Amounts of work, in the scheme's nanoseconds. Pieces must be long enough to run at a real count's
// speed: `bench/cluster.py --only plan` shows whether they are.
constexpr double kBudget = 4e9;
constexpr double kLongestJoinPiece = 5e8;
constexpr double kWarmUp = 4e7;
constexpr double kFrontierPiece = 5e6;
constexpr std::size_t kLeastSamples = 8;

/// The seconds that the whole count would take if all of it went like one sampled unit.
class UnitTimer {
 public:
  UnitTimer(const Scheme& scheme, Monitor& monitor) : scheme_(scheme), monitor_(monitor) {}

  double sample(std::uint64_t index) {
    const Unit unit = scheme_.unit(index);
    const double cost = scheme_.cost(index);
    if (auto* const stars = dynamic_cast<StarCounter*>(counter_.get());
        stars != nullptr && stars->uses_stars(unit)) {
      return seconds_by_stars(*stars, unit) / cost * scheme_.total_cost();
    }
    const auto* const necklaces = dynamic_cast<const NecklaceScheme*>(&scheme_);
    if (necklaces != nullptr && !uses_join(unit)) {
      return seconds_by_searches(*necklaces, unit) / cost * scheme_.total_cost();
    }
    const Unit piece = necklaces != nullptr ? one_block(*necklaces, unit) : shortened(unit, cost);
    const double share = size_of(piece) / size_of(unit);
    if (std::isnan(share) || share == 0) return 0;
    // In a real count, the unit before this one has often built what they share.
    if (uses_join(unit)) {
      Unit warm_up = piece;
      warm_up.rows[necklaces != nullptr ? other(necklaces->pivot()) : kEven].resize(1);
      seconds_for(warm_up);
      spent_ += std::max(size_of(warm_up) / size_of(unit) * cost, kWarmUp);
    }
    spent_ += share * cost;
    return seconds_for(piece) / share / cost * scheme_.total_cost();
  }

  double seconds_for(const Unit& piece) {
    const double start = system::thread_seconds();
    counter_->sum(piece, monitor_, [](double) {});
    return system::thread_seconds() - start;
  }

  double spent() const { return spent_; }

 private:
  bool uses_join(const Unit& unit) const {
    return join_is_faster(scheme_.board().size(), unit.odd_lines());
  }

  double size_of(const Unit& unit) const {
    const auto* const necklaces = dynamic_cast<const NecklaceScheme*>(&scheme_);
    const Parity free = necklaces != nullptr ? other(necklaces->pivot()) : kEven;
    return static_cast<double>(scheme_.slice_count(unit) * unit.columns[free].size());
  }

  /// Keeps a random `share` of a list, but at least `least`. Returns the share that it kept.
  double shorten(std::vector<LineSet>& sets, double share, double least) {
    const auto size = static_cast<double>(sets.size());
    const double kept = std::min(std::max(std::round(share * size), least), size);
    random_.shuffle(sets);
    sets.resize(static_cast<std::size_t>(kept));
    return kept / size;
  }

  /// The join needs long lists to run at its usual speed. The frontier needs only whole slices.
  Unit shortened(Unit piece, double cost) {
    if (uses_join(piece)) {
      if (cost <= kLongestJoinPiece) return piece;
      cost *= shorten(piece.columns[kEven], kLongestJoinPiece / cost, 224);
      cost *= shorten(piece.columns[kOdd], kLongestJoinPiece / cost, 224);
      shorten(piece.rows[kEven], kLongestJoinPiece / cost, 16);
    } else {
      cost *= shorten(piece.rows[kOdd], 0, 1);
      cost *= shorten(piece.rows[kEven], kFrontierPiece / cost, 4);
      shorten(piece.columns[kOdd], kFrontierPiece / cost, 1);
    }
    return piece;
  }

  /// One search tells little of a unit, so this takes the mean of a piece's worth.
  double seconds_by_searches(const NecklaceScheme& scheme, const Unit& unit) {
    const double each = expected_slice_cost(scheme.board().size(), unit.odd_lines()) / 2;
    const int searches = static_cast<int>(kFrontierPiece / each) + 1;
    double seconds = 0;
    for (int i = 0; i < searches; ++i)
      seconds += sample_necklace_frontier(scheme, unit, random_, monitor_);
    spent_ += each * searches;
    return seconds / searches;
  }

  double seconds_by_stars(StarCounter& stars, const Unit& unit) {
    const double start = system::thread_seconds();
    const auto seconds =
        unless_stopped([&] { return stars.sample_seconds(unit, random_, monitor_); });
    spent_ += std::max((system::thread_seconds() - start) * 1e9, kFrontierPiece);
    return seconds.value_or(0);
  }

  /// One necklace of the probes' rows, with a random one of the blocks that the join would make.
  Unit one_block(const NecklaceScheme& scheme, Unit piece) {
    const auto blocks = necklace_blocks(scheme, piece);
    piece = blocks[random_.below(blocks.size())];
    shorten(piece.rows[other(scheme.pivot())], 0, 1);
    return piece;
  }

  const Scheme& scheme_;
  Monitor& monitor_;
  std::unique_ptr<UnitCounter> counter_ = make_vector_counter(scheme_);
  Random random_{0};
  double spent_ = 0;
};

/// Finds units by their place in the work, with like units side by side.
class UnitsByCost {
 public:
  explicit UnitsByCost(const Scheme& scheme) {
    constexpr std::uint64_t kFairSample = 50'000;
    for (std::uint64_t index = 0; index < std::min(scheme.unit_count(), kFairSample); ++index) {
      units_.emplace_back(scheme.cost(index), index);
    }
    std::sort(units_.begin(), units_.end());
    for (std::size_t i = 1; i < units_.size(); ++i) units_[i].first += units_[i - 1].first;
  }

  std::uint64_t at(double fraction) const {
    const std::pair<double, std::uint64_t> place(fraction * units_.back().first, 0);
    return std::lower_bound(units_.begin(), units_.end(), place)->second;
  }

 private:
  std::vector<std::pair<double, std::uint64_t>> units_;  ///< the cost up to each, and its index
};

/// The mean of samples drawn in proportion to cost.
Timing sampled_seconds(const Scheme& scheme, Monitor& monitor) {
  UnitTimer sampler(scheme, monitor);
  const UnitsByCost units(scheme);
  std::vector<double> samples;
  while ((sampler.spent() < kBudget || samples.size() < kLeastSamples) && !monitor.should_stop()) {
    // Multiples of the golden ratio cover the work evenly however many are taken.
    const double fraction =
        std::fmod(0.5 + 0.6180339887498949 * static_cast<double>(samples.size()), 1.0);
    samples.push_back(sampler.sample(units.at(fraction)));
    monitor.report(sampler.spent() / kBudget);
  }
  const auto count = static_cast<double>(samples.size());
  const double mean = std::accumulate(samples.begin(), samples.end(), 0.0) / count;
  double squares = 0;
  for (const double sample : samples) squares += (sample - mean) * (sample - mean);
  return {mean, mean > 0 ? std::sqrt(squares / (count - 1) / count) / mean : 0};
}

double seconds_for_all(const Scheme& scheme, Monitor& monitor) {
  UnitTimer sampler(scheme, monitor);
  double seconds = 0;
  for (std::uint64_t index = 0; index < scheme.unit_count() && !monitor.stopped(); ++index) {
    seconds += sampler.seconds_for(scheme.unit(index));
  }
  return seconds;
}

}  // namespace

Timing time_count(const Scheme& scheme, Monitor& monitor) {
  if (scheme.total_cost() <= kBudget) return {seconds_for_all(scheme, monitor), 0};
  return sampled_seconds(scheme, monitor);
}

}  // namespace nqueens::detail::color_split
