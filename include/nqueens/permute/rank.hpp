#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "nqueens/permute/coded_items.hpp"
#include "nqueens/permute/ranges.hpp"
#include "nqueens/permute/ranking.hpp"

// Counts, ranks and slices of the distinct arrangements of any items, in lexicographic order. They
// need the nqueens::nqueens target, and have the limits of Ranking, which can also be stopped.

namespace nqueens {

template <class Range, class Less = detail::DefaultLess<const Range>>
Integer count_permutations(const Range& items, std::size_t length = kAllItems, Less less = {}) {
  return *Ranking(CodedItems(detail::owned_copy(items), less).codes(), length).count();
}

/// The 0-based place of the first `length` items among the arrangements of that many.
template <class Range, class Less = detail::DefaultLess<const Range>>
Integer rank_permutation(const Range& items, std::size_t length = kAllItems, Less less = {}) {
  const CodedItems coded(detail::owned_copy(items), less);
  const std::span<const int> codes(coded.codes());
  return *Ranking(coded.codes(), length).rank(codes.first(std::min(length, codes.size())));
}

/// The arrangement with that rank. Throws Error if there is none.
template <class Range, class Less = detail::DefaultLess<const Range>>
auto unrank_permutation(const Range& items, const Integer& rank, std::size_t length = kAllItems,
                        Less less = {}) {
  const CodedItems coded(detail::owned_copy(items), less);
  return coded.decode(*Ranking(coded.codes(), length).unrank(rank));
}

/// A range over one of `parts` consecutive, near-equal slices; `part` counts from 0.
template <class Range, class Less = detail::DefaultLess<const Range>>
auto permutation_slice(const Range& items, std::uint64_t part, std::uint64_t parts,
                       std::size_t length = kAllItems, Less less = {}) {
  const CodedItems coded(detail::owned_copy(items), less);
  const Ranking ranking(coded.codes(), length);
  const RankSlice slice = slice_of_ranks(*ranking.count(), part, parts);
  std::vector<int> first;
  if (slice.size != 0) first = ranking.with_unused(*ranking.unrank(slice.first));
  return detail::arrangement_range(coded.decode(first), ranking.length(), less,
                                   detail::saturated(slice.size));
}

/// A uniform draw from the distinct arrangements, which with repeated items is not the start of a
/// shuffle. Throws Error if there is none.
template <class Range, class Less = detail::DefaultLess<const Range>>
auto random_arrangement(const Range& items, std::size_t length, std::uint64_t seed,
                        Less less = {}) {
  const CodedItems coded(detail::owned_copy(items), less);
  return coded.decode(*RandomArrangements(coded.codes(), length, seed).draw());
}

}  // namespace nqueens
