#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <iterator>
#include <span>
#include <type_traits>
#include <utility>

#include "nqueens/permute/visit.hpp"

// Lexicographic order, in place. Items that `less` cannot tell apart count as repeats, so each
// distinct result comes once.

namespace nqueens {
namespace detail {

/// Exchanges the places of two runs, as std::rotate would if they lay side by side.
template <class It>
void exchange_runs(It left, It left_end, It right, It right_end) {
  if (left_end - left <= right_end - right) {
    std::rotate(right, std::swap_ranges(left, left_end, right), right_end);
  } else {
    std::rotate(left, left_end - (right_end - right), left_end);
    std::swap_ranges(right, right_end, left);
  }
}

/// Steps [first, last) to the next arrangement, trading with the unused items, which are sorted and
/// stay so. After the last arrangement it changes nothing, and returns false.
template <class It, class Less>
bool step_arrangement(It first, It last, It unused, It unused_end, Less& less) {
  if (first == last) return false;
  It pivot = last - 1;
  if (unused != unused_end && less(*pivot, unused_end[-1])) {
    std::iter_swap(pivot, std::upper_bound(unused, unused_end, *pivot, std::ref(less)));
    return true;
  }
  do {
    if (pivot == first) return false;
    --pivot;
  } while (!less(*pivot, pivot[1]));

  // The items after the pivot descend, and no unused item is above any of them.
  if (unused != unused_end && less(*pivot, unused_end[-1])) {
    std::iter_swap(pivot, std::upper_bound(unused, unused_end, *pivot, std::ref(less)));
  } else {
    It above = last - 1;
    while (!less(*pivot, *above)) --above;
    std::iter_swap(pivot, above);
  }
  for (It low = pivot + 1, high = last - 1; low < high; ++low, --high) std::iter_swap(low, high);
  if (unused != unused_end) exchange_runs(pivot + 1, last, unused, unused_end);
  return true;
}

/// Calls visit() for each order of `Size` ascending items, with no comparison, and leaves them
/// descending. Returns false as soon as visit() does.
template <std::size_t Size, class Item, class Visitor>
[[gnu::always_inline]] inline bool visit_unrolled(Item* items, Visitor& visit) {
  if constexpr (Size == 1) {
    return visit();
  } else {
#pragma GCC unroll 4
    for (std::size_t next = 1; next < Size; ++next) {
      if (!visit_unrolled<Size - 1>(items + 1, visit)) return false;
      if constexpr (Size > 2) std::iter_swap(items + 1, items + Size - 1);
      std::iter_swap(items, items + next);
    }
    return visit_unrolled<Size - 1>(items + 1, visit);
  }
}

}  // namespace detail

/// Makes the first `length` items the next arrangement of that many; the others end up sorted.
/// Returns false, with the arrangement unchanged, if it was the last or `length` is too great.
template <class Items, class Less = std::less<>>
bool next_arrangement(Items&& items, std::size_t length, Less less = {}) {
  if (length > std::size(items)) return false;
  const auto middle = std::begin(items) + static_cast<std::ptrdiff_t>(length);
  const auto end = std::end(items);
  if (!std::is_sorted(middle, end, less)) std::sort(middle, end, less);
  return detail::step_arrangement(std::begin(items), middle, middle, end, less);
}

/// The reverse of next_arrangement(). The unused items end up in descending order.
template <class Items, class Less = std::less<>>
bool previous_arrangement(Items&& items, std::size_t length, Less less = {}) {
  return nqueens::next_arrangement(items, length,
                                   [&less](const auto& a, const auto& b) { return less(b, a); });
}

/// The fastest way through whole permutations: sorts the items, then calls visit(span) for each.
/// The visitor returns nothing, or a Visit. Returns false if it stopped the walk.
template <class Items, class Visitor, class Less = std::less<>>
bool for_each_permutation(Items&& items, Visitor&& visit, Less less = {}) {
  auto* const first = std::data(items);
  auto* const last = first + std::size(items);
  const std::span<const std::remove_pointer_t<decltype(first)>> whole(first, last);
  const auto going = [&] {
    if constexpr (std::is_void_v<decltype(visit(whole))>) {
      visit(whole);
      return true;
    } else {
      return visit(whole) != Visit::stop;
    }
  };

  std::sort(first, last, less);
  do {
    const bool tail_ascends = whole.size() >= 4 && less(last[-4], last[-3]) &&
                              less(last[-3], last[-2]) && less(last[-2], last[-1]);
    if (!(tail_ascends ? detail::visit_unrolled<4>(last - 4, going) : going())) return false;
  } while (detail::step_arrangement(first, last, last, last, less));
  return true;
}

/// Sorts the items, then calls visit(prefix) for every distinct prefix, from the empty one to whole
/// permutations. Returns false if the visitor stopped it; otherwise the items end sorted.
template <class Items, class Visitor, class Less = std::less<>>
bool visit_in_lexicographic_order(Items&& items, Visitor&& visit, Less less = {}) {
  auto* const first = std::data(items);
  auto* const last = first + std::size(items);
  using Prefix = std::span<const std::remove_pointer_t<decltype(first)>>;

  std::sort(first, last, less);
  for (auto* unused = first;;) {  // the items from `unused` on are always sorted
    const Visit answer = visit(Prefix(first, unused));
    if (answer == Visit::stop) return false;
    if (answer == Visit::proceed && unused != last) {
      ++unused;
      continue;
    }
    for (; unused != first && !less(unused[-1], last[-1]); --unused) {
      std::rotate(unused - 1, unused, last);
    }
    if (unused == first) return true;
    std::iter_swap(unused - 1, std::upper_bound(unused, last, unused[-1], less));
  }
}

}  // namespace nqueens
