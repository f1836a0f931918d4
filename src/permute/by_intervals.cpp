// Ranking as exact arithmetic coding. Tell the copies of each symbol apart, and the first item of
// an arrangement claims an interval among the n items: it starts at the number of smaller items,
// and is as wide as its own copies are many. Each later item subdivides that interval. All whole
// arrangements end up equally wide, so a rank is a start divided by that width. Halving the places
// keeps the factors of each product alike in size, which GMP multiplies in near-linear time.

#include <bit>
#include <numeric>

#include "permute/multiset.hpp"

namespace nqueens::detail::permute::by_intervals {
namespace {

constexpr std::size_t kPlacesBetweenChecks = 256;

/// The items not yet placed, in a Fenwick tree.
class Pool {
 public:
  explicit Pool(std::span<const int> copies)
      : copies_(copies.begin(), copies.end()), sums_(copies.size() + 1) {
    for (std::size_t node = 1; node < sums_.size(); ++node) {
      size_ += copies[node - 1];
      sums_[node] += copies[node - 1];
      const std::size_t parent = node + (node & -node);
      if (parent < sums_.size()) sums_[parent] += sums_[node];
    }
  }

  int size() const { return size_; }
  int copies(int symbol) const { return copies_[symbol]; }

  int items_below(int symbol) const {
    int sum = 0;
    for (int node = symbol; node > 0; node &= node - 1) sum += sums_[node];
    return sum;
  }

  /// The symbol at a place in sorted order.
  int symbol_at(long place) const {
    std::size_t node = 0;
    for (std::size_t step = std::bit_floor(sums_.size()); step > 0; step /= 2) {
      if (node + step < sums_.size() && sums_[node + step] <= place) place -= sums_[node += step];
    }
    return static_cast<int>(node);
  }

  void remove(int symbol) {
    --size_;
    --copies_[symbol];
    for (std::size_t node = symbol + 1; node < sums_.size(); node += node & -node) --sums_[node];
  }

 private:
  std::vector<int> copies_;
  std::vector<int> sums_;
  int size_ = 0;
};

/// [start, start + width) out of `whole`.
struct Interval {
  Integer start, width, whole;

  void subdivide(const Interval& inner) {
    start = start * inner.whole + width * inner.start;
    width *= inner.width;
    whole *= inner.whole;
  }
};

Interval take(Pool& pool, int symbol) {
  Interval interval{pool.items_below(symbol), pool.copies(symbol), pool.size()};
  pool.remove(symbol);
  return interval;
}

/// factor(first) x ... x factor(last - 1).
template <class Factor>
Integer product(std::size_t first, std::size_t last, const Factor& factor) {
  constexpr std::size_t kShortRun = 16;
  if (last - first > kShortRun) {
    const std::size_t middle = std::midpoint(first, last);
    return product(first, middle, factor) * product(middle, last, factor);
  }
  Integer result = 1;
  for (; first < last; ++first) result *= factor(first);
  return result;
}

Integer falling_factorial(std::size_t top, std::size_t factors) {
  return product(0, factors, [top](std::size_t i) -> unsigned long { return top - i; });
}

/// The ways to reorder equal items: the width of every whole arrangement.
Integer reorderings(std::span<const int> copies) {
  return product(0, copies.size(),
                 [copies](std::size_t i) -> Integer { return Integer::factorial(copies[i]); });
}

Interval encode(Pool& pool, std::span<const int> symbols, Monitor& monitor) {
  if (symbols.size() == 1) return take(pool, symbols[0]);
  if (symbols.size() > kPlacesBetweenChecks) monitor.throw_if_stopped();
  const std::size_t half = symbols.size() / 2;
  Interval interval = encode(pool, symbols.first(half), monitor);
  interval.subdivide(encode(pool, symbols.subspan(half), monitor));
  return interval;
}

/// Fills in the symbols whose interval holds the point.
Interval decode(Pool& pool, const Integer& point, std::span<int> symbols, Monitor& monitor) {
  if (symbols.size() == 1) return take(pool, symbols[0] = pool.symbol_at(point.get_si()));
  if (symbols.size() > kPlacesBetweenChecks) monitor.throw_if_stopped();
  const std::size_t half = symbols.size() / 2;
  const Integer inner_whole = falling_factorial(pool.size() - half, symbols.size() - half);
  Interval interval = decode(pool, point / inner_whole, symbols.first(half), monitor);
  const Integer inner_point = (point - interval.start * inner_whole) / interval.width;
  interval.subdivide(decode(pool, inner_point, symbols.subspan(half), monitor));
  return interval;
}

}  // namespace

std::uint64_t bytes_needed(std::span<const int> copies, std::size_t length) {
  // Measured on unrank() of a million items, in numbers as long as the largest.
  constexpr std::uint64_t kNumbersAtOnce = 16;
  const std::uint64_t items = std::reduce(copies.begin(), copies.end());
  return kNumbersAtOnce * length * std::bit_width(items) / 8;
}

// An arrangement that leaves out one item leaves no choice for it, so its interval is that of the
// whole permutation.

Integer count(std::span<const int> copies, std::size_t length, Monitor& monitor) {
  const Integer whole = falling_factorial(std::reduce(copies.begin(), copies.end()), length);
  monitor.throw_if_stopped();
  return whole / reorderings(copies);
}

Integer rank(std::span<const int> copies, std::span<const int> arrangement, Monitor& monitor) {
  Pool pool(copies);
  const Interval interval = encode(pool, arrangement, monitor);
  return interval.start / interval.width;
}

std::vector<int> unrank(std::span<const int> copies, std::size_t length, const Integer& rank,
                        Monitor& monitor) {
  Pool pool(copies);
  std::vector<int> arrangement(length);
  decode(pool, rank * reorderings(copies), arrangement, monitor);
  return arrangement;
}

}  // namespace nqueens::detail::permute::by_intervals
