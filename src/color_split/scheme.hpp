#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <functional>
#include <numeric>
#include <span>
#include <vector>

#include "board/small_board.hpp"
#include "color_split/lines.hpp"

// A split is the four sets of lines that the white queens take: even and odd rows and columns.
namespace nqueens::detail::color_split {

/// A rectangle of work: every way to take one set from each list. A scheme may let a set stand for
/// several.
struct Unit {
  SetLists rows;
  SetLists columns;

  /// How many white queens stand on odd rows.
  int odd_lines() const { return std::popcount(rows[kOdd].front()); }

  bool is_empty() const {
    return rows[kEven].empty() || rows[kOdd].empty() || columns[kEven].empty() ||
           columns[kOdd].empty();
  }

  friend bool operator==(const Unit&, const Unit&) = default;
};

/// The splits that differ only in their columns of one parity.
struct Slice {
  SetPair rows;
  LineSet columns;       ///< those that they share,
  Parity parity = kOdd;  ///< and their parity
};

/// One split of a slice, and how much it counts.
struct WeightedSplit {
  LineSet other_columns;
  unsigned weight;
};

/// Returns whether to go on.
using SliceVisitor = std::function<bool(const Slice&, std::span<const WeightedSplit>)>;

/// Divides a board's splits into numbered units and gives each split its weight. A unit's sum is
/// that of weight x white placements x black placements. Checkpoints store those sums, so any
/// change to units or weights needs a new id.
class Scheme {
 public:
  virtual ~Scheme() = default;

  const SmallBoard& board() const { return board_; }

  virtual int id() const = 0;
  /// The sums of all units add up to the count times this, so that weights can be whole.
  virtual int sum_per_solution() const = 0;
  virtual std::uint64_t unit_count() const = 0;
  virtual Unit unit(std::uint64_t index) const = 0;

  /// A guess at a unit's running time, in about nanoseconds. It steers progress and batches only.
  virtual double cost(std::uint64_t index) const = 0;
  virtual double total_cost() const = 0;

  /// Spells a unit out, for the counters that share nothing between slices.
  virtual void for_each_slice(const Unit& unit, const SliceVisitor& visit) const = 0;
  /// How many slices that visits.
  virtual std::uint64_t slice_count(const Unit& unit) const = 0;

 protected:
  explicit Scheme(const SmallBoard& board) : board_(board) {}

 private:
  SmallBoard board_;
};

/// Multiplying by it, modulo the count, orders things so that any stretch is a fair sample.
inline std::uint64_t scattering_stride(std::uint64_t count) {
  std::uint64_t stride = count * 618'034 / 1'000'000;
  while (std::gcd(stride, count) != 1) ++stride;
  return stride;
}

}  // namespace nqueens::detail::color_split
