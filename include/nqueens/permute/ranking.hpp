#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "nqueens/control.hpp"
#include "nqueens/integer.hpp"

namespace nqueens {

/// As a length: whole permutations.
inline constexpr std::size_t kAllItems = SIZE_MAX;
inline constexpr std::size_t kMostPermutedItems = 1'000'000;
// Where items repeat and two or more are left out, there is no closed form, and lengths are
// limited.
inline constexpr std::size_t kLongestCountedWithRepeats = 10'000;
inline constexpr std::size_t kLongestRankedWithRepeats = 1'000;

/// The distinct arrangements of `length` integer codes, numbered from 0 in lexicographic order.
/// Codes may repeat. A result is empty only if the Control ended the call, and
/// Control::stopped_by() then says why. Past the limits above,
/// a call throws Error.
class Ranking {
 public:
  /// Throws Error for more than kMostPermutedItems codes.
  explicit Ranking(std::vector<int> codes, std::size_t length = kAllItems);

  std::size_t length() const { return length_; }

  std::optional<Integer> count(const Control& control = {}) const;
  /// Throws Error unless this is one of the arrangements.
  std::optional<Integer> rank(std::span<const int> arrangement, const Control& control = {}) const;
  /// Throws Error unless 0 <= rank < count().
  std::optional<std::vector<int>> unrank(const Integer& rank, const Control& control = {}) const;

  /// The arrangement and then the codes that it leaves out, sorted, as next_arrangement() takes it.
  std::vector<int> with_unused(std::span<const int> arrangement) const;

 private:
  std::vector<int> indices_of(std::span<const int> arrangement) const;

  std::vector<int> codes_;   // distinct and ascending
  std::vector<int> copies_;  // of each of them
  std::size_t length_;
};

/// Uniform, independent draws from the distinct arrangements of `length` integer codes. A seed
/// gives the same draws on every platform.
class RandomArrangements {
 public:
  /// Throws Error past the limits of ranking, or if there is no arrangement to draw.
  RandomArrangements(std::vector<int> codes, std::size_t length, std::uint64_t seed);

  /// Valid until the next draw. Empty only if the Control ended the call.
  std::optional<std::span<const int>> draw(const Control& control = {});

 private:
  Ranking ranking_;
  std::vector<int> codes_;
  bool shuffling_is_uniform_;
  std::optional<Integer> count_;
  std::vector<int> drawn_;
  std::uint64_t seed_;
  std::uint64_t draws_ = 0;
};

/// The ranks from `first` on, `size` of them.
struct RankSlice {
  Integer first;
  Integer size;
};

/// One of `parts` consecutive slices of `count` ranks, whose sizes differ by one at most. Throws
/// Error unless 0 <= part < parts.
RankSlice slice_of_ranks(const Integer& count, std::uint64_t part, std::uint64_t parts);

namespace detail {

/// No walk outlasts 2^64 - 1 results, so that number can stand for any greater one.
inline std::uint64_t saturated(const Integer& number) {
  return to_uint64(number).value_or(UINT64_MAX);
}

}  // namespace detail
}  // namespace nqueens
