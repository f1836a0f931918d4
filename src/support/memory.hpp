#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "support/monitor.hpp"
#include "system.hpp"

namespace nqueens::detail {

/// Throws Error, with cause system, if the work that is named needs more bytes than are free.
/// The advice ends the message.
void require_memory(std::uint64_t bytes, std::string_view work, std::string_view advice = {});

/// An empty vector with room for `count` items, on huge pages where the system has them.
template <class Item>
std::vector<Item> reserve_large(std::size_t count) {
  std::vector<Item> items;
  items.reserve(count);
  system::prefer_huge_pages(items.data(), count * sizeof(Item));
  return items;
}

/// The vector of value_at(0) to value_at(count - 1). The first touch of a gigabyte can take
/// seconds, so this throws Stopped if the monitor stops it.
template <class ValueAt>
std::vector<int> make_large(std::size_t count, Monitor& monitor, ValueAt value_at) {
  constexpr std::size_t kItemsPerCheck = 1 << 20;
  std::vector<int> items = reserve_large<int>(count);
  for (std::size_t index = 0; index < count;) {
    if (index > 0) monitor.throw_if_stopped();
    items.resize(std::min(count, index + kItemsPerCheck));
    for (; index < items.size(); ++index) items[index] = value_at(index);
  }
  return items;
}

inline std::vector<int> make_large(std::size_t count, Monitor& monitor, int value) {
  return make_large(count, monitor, [value](std::size_t /*index*/) { return value; });
}

}  // namespace nqueens::detail
