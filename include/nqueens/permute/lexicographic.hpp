#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <concepts>
#include <cstddef>
#include <functional>
#include <iterator>
#include <span>
#include <type_traits>
#include <utility>

#include "nqueens/permute/default_less.hpp"
#include "nqueens/permute/visit.hpp"

// Lexicographic order, in place. Items that `less` cannot tell apart count as repeats, so each
// distinct result comes once.

namespace nqueens {
namespace detail {

/// std::iter_swap. GCC would join the two stores, and so the loads, into one wide access, which
/// stalls on the narrow stores of the step before; the fence emits nothing but keeps them apart.
template <class It>
void swap_items(It a, It b) {
  if constexpr (std::is_arithmetic_v<std::iter_value_t<It>>) {
    const std::iter_value_t<It> held = *a;
    *a = *b;
    std::atomic_signal_fence(std::memory_order_seq_cst);
    *b = held;
  } else {
    std::iter_swap(a, b);
  }
}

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
  for (It low = pivot + 1, high = last - 1; low < high; ++low, --high) swap_items(low, high);
  if (unused != unused_end) exchange_runs(pivot + 1, last, unused, unused_end);
  return true;
}

/// As std::next_permutation, but the last permutation stays. Five steps in six move only the last
/// three items, and take no loop.
template <class It, class Less>
[[gnu::always_inline]] inline bool step_permutation(It first, It last, Less& less) {
  if (last - first >= 3) {
    if (less(last[-2], last[-1])) {
      swap_items(last - 2, last - 1);
      return true;
    }
    if (less(last[-3], last[-2])) {
      if (less(last[-3], last[-1])) {
        swap_items(last - 3, last - 1);
      } else {
        swap_items(last - 3, last - 2);
      }
      swap_items(last - 2, last - 1);
      return true;
    }
  }
  return step_arrangement(first, last, last, last, less);
}

/// Items that are cheaper to write afresh than to swap.
template <class Item>
concept RegisterSized = std::is_trivially_copyable_v<Item> && std::semiregular<Item> &&
                        sizeof(Item) <= 16;

template <class It, class Less>
bool last_four_ascend(It first, It last, Less& less) {
  return last - first >= 4 && less(last[-4], last[-3]) && less(last[-3], last[-2]) &&
         less(last[-2], last[-1]);
}

inline constexpr auto kOrdersOfFour = [] {
  std::array<std::array<unsigned char, 4>, 24> orders{};
  std::array<unsigned char, 4> order{0, 1, 2, 3};
  for (auto& each : orders) {
    each = order;
    std::next_permutation(order.begin(), order.end());
  }
  return orders;
}();

/// Calls visit() for each order of four ascending items, until it returns false. The items are
/// written from registers, so no step compares them or waits for the one before.
template <class Item, class Visitor, std::size_t... Ranks>
bool visit_orders_of_four(Item* items, Visitor& visit, std::index_sequence<Ranks...>) {
  const std::array<Item, 4> sorted{items[0], items[1], items[2], items[3]};
  const auto arrange = [&](std::size_t rank) {
    const auto& order = kOrdersOfFour[rank];
    if (rank % 6 == 0) items[0] = sorted[order[0]];
    if (rank % 2 == 0) items[1] = sorted[order[1]];
    items[2] = sorted[order[2]];
    items[3] = sorted[order[3]];
  };
  return ((arrange(Ranks), visit()) && ...);
}

/// Calls visit() for these items, and for those that follow if they come cheaply.
template <class Item, class Visitor, class Less>
bool visit_run(Item* first, Item* last, Visitor& visit, Less& less) {
  if constexpr (RegisterSized<Item>) {
    if (last_four_ascend(first, last, less)) {
      return visit_orders_of_four(last - 4, visit, std::make_index_sequence<24>());
    }
  }
  return visit();
}

}  // namespace detail

/// Makes the first `length` items the next arrangement of that many; the others end up sorted.
/// Returns false, with the arrangement unchanged, if it was the last or `length` is too great.
template <class Items, class Less = detail::DefaultLess<Items>>
bool next_arrangement(Items&& items, std::size_t length, Less less = {}) {
  if (length > std::size(items)) return false;
  const auto middle = std::begin(items) + static_cast<std::ptrdiff_t>(length);
  const auto end = std::end(items);
  if (!std::is_sorted(middle, end, less)) std::sort(middle, end, less);
  return detail::step_arrangement(std::begin(items), middle, middle, end, less);
}

/// The reverse of next_arrangement(). The unused items end up in descending order.
template <class Items, class Less = detail::DefaultLess<Items>>
bool previous_arrangement(Items&& items, std::size_t length, Less less = {}) {
  return nqueens::next_arrangement(items, length,
                                   [&less](const auto& a, const auto& b) { return less(b, a); });
}

/// The fastest way through whole permutations: sorts the items, then calls visit(span) for each.
/// The visitor returns nothing, or a Visit. Returns false if it stopped the walk.
template <class Items, class Visitor, class Less = detail::DefaultLess<Items>>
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
    if (!detail::visit_run(first, last, going, less)) return false;
  } while (detail::step_permutation(first, last, less));
  return true;
}

/// Sorts the items, then calls visit(prefix) for every distinct prefix, from the empty one to whole
/// permutations. Returns false if the visitor stopped it; otherwise the items end sorted.
template <class Items, class Visitor, class Less = detail::DefaultLess<Items>>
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
