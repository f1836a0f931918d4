#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <utility>
#include <vector>

#include "nqueens/permute/ranges.hpp"
#include "nqueens/permute/ranking.hpp"

// Counts, ranks and slices of the distinct arrangements of any items, in lexicographic order. They
// need the nqueens::nqueens target, and have the limits of Ranking, which can also be stopped.

namespace nqueens {
namespace detail {

/// Items as integer codes. An item's code is the first place of its like in sorted order.
template <class Range, class Less>
class CodedItems {
 public:
  CodedItems(const Range& range, Less less) : sorted_(sorted_copy(range, less)) {
    for (const auto& item : owned_copy(range)) {
      const auto place = std::lower_bound(sorted_.begin(), sorted_.end(), item, less);
      codes_.push_back(static_cast<int>(place - sorted_.begin()));
    }
  }

  const std::vector<int>& codes() const { return codes_; }

  /// Items that compare alike may still differ, so each is handed out once.
  auto decode(std::span<const int> codes) const {
    Items items;
    std::vector<std::size_t> used(sorted_.size());
    for (const int code : codes) items.push_back(sorted_[code + used[code]++]);
    return items;
  }

 private:
  using Items = decltype(owned_copy(std::declval<const Range&>()));
  Items sorted_;
  std::vector<int> codes_;
};

}  // namespace detail

template <class Range, class Less = std::less<>>
Integer count_permutations(const Range& items, std::size_t length = kAllItems, Less less = {}) {
  return *Ranking(detail::CodedItems(items, less).codes(), length).count();
}

/// The 0-based place of the first `length` items among the arrangements of that many.
template <class Range, class Less = std::less<>>
Integer rank_permutation(const Range& items, std::size_t length = kAllItems, Less less = {}) {
  const detail::CodedItems coded(items, less);
  const std::span<const int> codes(coded.codes());
  return *Ranking(coded.codes(), length).rank(codes.first(std::min(length, codes.size())));
}

/// The arrangement with that rank. Throws Error if there is none.
template <class Range, class Less = std::less<>>
auto unrank_permutation(const Range& items, const Integer& rank, std::size_t length = kAllItems,
                        Less less = {}) {
  const detail::CodedItems coded(items, less);
  return coded.decode(*Ranking(coded.codes(), length).unrank(rank));
}

/// A range over one of `parts` consecutive, near-equal slices; `part` counts from 0.
template <class Range, class Less = std::less<>>
auto permutation_slice(const Range& items, std::uint64_t part, std::uint64_t parts,
                       std::size_t length = kAllItems, Less less = {}) {
  const detail::CodedItems coded(items, less);
  const Ranking ranking(coded.codes(), length);
  const RankSlice slice = slice_of_ranks(*ranking.count(), part, parts);
  std::vector<int> first;
  if (slice.size != 0) first = ranking.with_unused(*ranking.unrank(slice.first));
  return detail::arrangements_from(coded.decode(first), ranking.length(), less,
                                   detail::saturated(slice.size));
}

/// A uniform draw from the distinct arrangements, which with repeated items is not the start of a
/// shuffle. Throws Error if there is none.
template <class Range, class Less = std::less<>>
auto random_arrangement(const Range& items, std::size_t length, std::uint64_t seed,
                        Less less = {}) {
  const detail::CodedItems coded(items, less);
  return coded.decode(*RandomArrangements(coded.codes(), length, seed).draw());
}

}  // namespace nqueens
