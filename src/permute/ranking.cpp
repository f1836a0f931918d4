#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "nqueens/error.hpp"
#include "nqueens/permute/ranking.hpp"
#include "permute/multiset.hpp"
#include "support/memory.hpp"

namespace nqueens {
namespace {

namespace by_intervals = detail::permute::by_intervals;
namespace by_series = detail::permute::by_series;

std::size_t size_of(const std::vector<int>& copies) {
  return std::reduce(copies.begin(), copies.end());
}

/// Whether the slower method is needed. Throws Error if it is, and the length is past its limit; or
/// if the memory is too short for the method, since GMP ends the process when it runs out.
bool needs_series(const std::vector<int>& copies, std::size_t length, std::size_t longest) {
  const std::size_t size = size_of(copies);
  const bool series = size != copies.size() && length + 1 < size;
  if (series && length > longest) {
    throw Error(fmt::format(
        "arrangements of repeated items are {} up to a length of {}, not {}; shorten the length, "
        "or arrange all the items",
        longest == kLongestCountedWithRepeats ? "counted" : "ranked", longest, length));
  }
  detail::require_memory((series ? by_series::bytes_needed : by_intervals::bytes_needed)(
                             copies, std::min(length, size)),
                         "counting these arrangements");
  return series;
}

template <class Work>
auto unless_stopped(const Control& control, Work work) {
  detail::Monitor monitor(control);
  return detail::unless_stopped([&] { return work(monitor); });
}

}  // namespace

Ranking::Ranking(std::vector<int> codes, std::size_t length)
    : length_(length == kAllItems ? codes.size() : length) {
  if (codes.size() > kMostPermutedItems) {
    throw Error(
        fmt::format("{} items are too many; the limit is {}", codes.size(), kMostPermutedItems));
  }
  std::sort(codes.begin(), codes.end());
  for (const int code : codes) {
    if (codes_.empty() || codes_.back() != code) {
      codes_.push_back(code);
      copies_.push_back(0);
    }
    ++copies_.back();
  }
}

std::optional<Integer> Ranking::count(const Control& control) const {
  if (length_ > size_of(copies_)) return 0;
  const auto method = needs_series(copies_, length_, kLongestCountedWithRepeats)
                          ? by_series::count
                          : by_intervals::count;
  return unless_stopped(control, [&](auto& monitor) { return method(copies_, length_, monitor); });
}

std::optional<Integer> Ranking::rank(std::span<const int> arrangement,
                                     const Control& control) const {
  const std::vector<int> indices = indices_of(arrangement);
  if (indices.empty()) return 0;
  const auto method = needs_series(copies_, length_, kLongestRankedWithRepeats)
                          ? by_series::rank
                          : by_intervals::rank;
  return unless_stopped(control, [&](auto& monitor) { return method(copies_, indices, monitor); });
}

std::optional<std::vector<int>> Ranking::unrank(const Integer& rank, const Control& control) const {
  if (rank < 0) throw Error("a rank cannot be negative; the first is 0");
  const auto method = needs_series(copies_, length_, kLongestRankedWithRepeats)
                          ? by_series::unrank
                          : by_intervals::unrank;
  const auto total = count(control);
  if (!total) return std::nullopt;
  if (rank >= *total) throw Error("the rank is past the last arrangement; the first is 0");
  if (length_ == 0) return std::vector<int>();
  return unless_stopped(control, [&](auto& monitor) {
    std::vector<int> arrangement = method(copies_, length_, rank, monitor);
    for (int& index : arrangement) index = codes_[index];
    return arrangement;
  });
}

std::vector<int> Ranking::with_unused(std::span<const int> arrangement) const {
  std::vector<int> unused = copies_;
  for (const int index : indices_of(arrangement)) --unused[index];
  std::vector<int> all(arrangement.begin(), arrangement.end());
  for (std::size_t i = 0; i < codes_.size(); ++i) all.insert(all.end(), unused[i], codes_[i]);
  return all;
}

std::vector<int> Ranking::indices_of(std::span<const int> arrangement) const {
  if (arrangement.size() != length_) {
    throw Error(fmt::format("an arrangement of length {} needs that many items, not {}", length_,
                            arrangement.size()));
  }
  std::vector<int> unused = copies_;
  std::vector<int> indices;
  indices.reserve(length_);
  for (const int code : arrangement) {
    const auto found = std::lower_bound(codes_.begin(), codes_.end(), code);
    indices.push_back(static_cast<int>(found - codes_.begin()));
    if (found == codes_.end() || *found != code || unused[indices.back()]-- == 0) {
      throw Error(fmt::format("item {} of the arrangement is not among the items left to arrange",
                              indices.size()));
    }
  }
  return indices;
}

RankSlice slice_of_ranks(const Integer& count, std::uint64_t part, std::uint64_t parts) {
  if (part >= parts) {
    throw Error(fmt::format("there is no part {} among {} parts, counted from 0", part, parts));
  }
  const auto boundary = [&](std::uint64_t index) -> Integer {
    return count * to_integer(index) / to_integer(parts);
  };
  const Integer first = boundary(part);
  return {first, boundary(part + 1) - first};
}

}  // namespace nqueens
