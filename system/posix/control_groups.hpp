#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// Linux's control groups, by which a container or a batch system limits a process. `root` is where
// /proc and /sys are found.
namespace nqueens::system {

inline constexpr std::uint64_t kUnlimited = UINT64_MAX;
inline constexpr std::uint64_t kKiB = 1024;

inline std::uint64_t left_of(std::uint64_t limit, std::uint64_t used) {
  return limit - std::min(limit, used);
}

/// The number that follows the word `key` in a file, or with no key, the one that starts the file.
std::optional<std::uint64_t> read_number(const std::string& path, std::string_view key = {});

/// The bytes that the machine has free, or fewer if the groups leave fewer.
std::uint64_t memory_in_groups(const std::string& root);

/// How many cores' worth of CPU time the groups allow, rounded up. Empty if they set no limit.
std::optional<int> cores_in_groups(const std::string& root);

}  // namespace nqueens::system
