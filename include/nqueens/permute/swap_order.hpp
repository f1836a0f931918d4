#pragma once

#include <cstddef>
#include <span>
#include <utility>

#include "nqueens/permute/visit.hpp"

namespace nqueens {

/// The textbook generator: swap each remaining item into the next place, recurse, and swap back.
/// Calls visit(prefix) for every prefix, from the first `fixed` items to whole permutations. The
/// items end in their first order. Returns false if the visitor stopped it.
template <class Item, class Visitor>
bool visit_in_swap_order(std::span<Item> items, Visitor&& visit, std::size_t fixed = 0) {
  const Visit answer = visit(std::span<const Item>(items.first(fixed)));
  if (answer != Visit::proceed) return answer == Visit::skip;

  for (std::size_t next = fixed; next < items.size(); ++next) {
    using std::swap;
    swap(items[fixed], items[next]);
    const bool going = visit_in_swap_order(items, visit, fixed + 1);
    swap(items[fixed], items[next]);
    if (!going) return false;
  }
  return true;
}

}  // namespace nqueens
