#pragma once

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

#include "nqueens/permute/default_less.hpp"

namespace nqueens {

/// Items as integer codes that sort as they do, for the calls that work on codes. An item's code is
/// the first place of its like in sorted order. `Items` is a std::vector or a std::string.
template <class Items>
class CodedItems {
 public:
  CodedItems() = default;

  template <class Less = detail::DefaultLess<Items>>
  explicit CodedItems(Items items, Less less = {}) {
    std::vector<std::size_t> order(items.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(),
                     [&](std::size_t a, std::size_t b) { return less(items[a], items[b]); });
    Items sorted;
    sorted.reserve(order.size());
    for (const std::size_t place : order) sorted.push_back(std::move(items[place]));
    *this = from_sorted(std::move(sorted), less);
    const std::vector<int> in_order = codes_;
    for (std::size_t i = 0; i < order.size(); ++i) codes_[order[i]] = in_order[i];
  }

  template <class Less = detail::DefaultLess<Items>>
  static CodedItems from_sorted(Items items, Less less = {}) {
    CodedItems coded;
    for (std::size_t i = 0; i < items.size(); ++i) {
      const bool repeats = i > 0 && !less(items[i - 1], items[i]);
      coded.codes_.push_back(repeats ? coded.codes_.back() : static_cast<int>(i));
    }
    coded.sorted_ = std::move(items);
    return coded;
  }

  /// Of the items, in the order in which they were given.
  const std::vector<int>& codes() const { return codes_; }
  /// So that sorted()[code] is an item with that code.
  const Items& sorted() const { return sorted_; }

  /// The items of an arrangement of the codes. Items that compare alike may still differ, so each
  /// is handed out once.
  Items decode(std::span<const int> codes) const {
    Items items;
    std::vector<std::size_t> used(sorted_.size());
    for (const int code : codes) items.push_back(sorted_.at(code + used.at(code)++));
    return items;
  }

 private:
  std::vector<int> codes_;
  Items sorted_;
};

}  // namespace nqueens
