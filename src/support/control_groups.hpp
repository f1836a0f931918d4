#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Linux's control groups, by which a container or a batch system limits a process. `root` is where
// /proc and /sys are found.
namespace nqueens::detail {

/// The folders of this process's group for a controller, such as "memory", and of all groups above
/// it, whose limits bind too. In a container, only the topmost may exist.
std::vector<std::string> control_group_folders(std::string_view controller,
                                               const std::string& root);

/// The number that follows the word `key` in a file, or with no key, the one that starts the file.
std::optional<std::uint64_t> read_number(const std::string& path, std::string_view key = {});

/// How many cores' worth of CPU time the groups allow, rounded up. Empty if they set no limit.
std::optional<int> cpu_quota(const std::string& root = "");

}  // namespace nqueens::detail
