#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace nqueens::detail {

/// The bytes that this process can still take: the least of what the machine has free, and what
/// its control groups and resource limits leave. `root` is where /proc and /sys are found.
std::uint64_t available_memory(const std::string& root = "");

/// Throws Error, with cause system, if the work that is named needs more bytes than that. The
/// advice ends the message.
void require_memory(std::uint64_t bytes, std::string_view work, std::string_view advice = {});

/// Asks for huge pages, without which random access to a large array waits on address translation.
void prefer_huge_pages(void* start, std::size_t bytes);

/// An empty vector with room for `count` items, on huge pages where the system has them.
template <class Item>
std::vector<Item> reserve_large(std::size_t count) {
  std::vector<Item> items;
  items.reserve(count);
  prefer_huge_pages(items.data(), count * sizeof(Item));
  return items;
}

}  // namespace nqueens::detail
