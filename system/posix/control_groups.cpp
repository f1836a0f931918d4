#include "posix/control_groups.hpp"

#include <algorithm>
#include <climits>
#include <fstream>
#include <utility>
#include <vector>

namespace nqueens::system {
namespace {

/// The folders of this process's group for a controller, such as "memory", and of all groups above
/// it, whose limits bind too. In a container, only the topmost may exist.
std::vector<std::string> control_group_folders(std::string_view controller,
                                               const std::string& root) {
  std::vector<std::string> folders;
  std::ifstream file(root + "/proc/self/cgroup");
  std::string id;
  std::string controllers;
  std::string group;
  while (std::getline(file, id, ':') && std::getline(file, controllers, ':') &&
         std::getline(file, group)) {
    // Version 2 has one tree and lists no controller. Version 1 has a tree for each.
    std::string tree = root + "/sys/fs/cgroup";
    if (!controllers.empty()) {
      const std::string name(controller);
      if ((',' + controllers + ',').find(',' + name + ',') == std::string::npos) continue;
      tree += '/' + name;
    }
    for (; group.starts_with('/'); group.erase(group.rfind('/'))) folders.push_back(tree + group);
    folders.push_back(tree);
  }
  return folders;
}

}  // namespace

std::optional<std::uint64_t> read_number(const std::string& path, std::string_view key) {
  std::ifstream file(path);
  std::string word;
  while (word != key && file >> word) {
  }
  std::uint64_t number = 0;
  return file >> number ? std::optional(number) : std::nullopt;
}

// Versions 1 and 2 of control groups name their files differently. The amounts in use leave out
// the file cache, which the kernel gives back.
std::uint64_t memory_in_groups(const std::string& root) {
  const auto free_kib = read_number(root + "/proc/meminfo", "MemAvailable:");
  std::uint64_t least = free_kib ? kKiB * *free_kib : kUnlimited;
  for (const std::string& folder : control_group_folders("memory", root)) {
    for (const auto& [file, used_key] :
         {std::pair("/memory.limit_in_bytes", "total_rss"), std::pair("/memory.max", "anon")}) {
      if (const auto limit = read_number(folder + file)) {
        const auto used = read_number(folder + "/memory.stat", used_key);
        least = std::min(least, left_of(*limit, used.value_or(0)));
      }
    }
  }
  return least;
}

std::optional<int> cores_in_groups(const std::string& root) {
  std::optional<int> least;
  for (const std::string& folder : control_group_folders("cpu", root)) {
    // The time that the group may use in each period. No limit is "max", or in version 1, -1.
    std::int64_t time = 0;
    std::int64_t period = 0;
    if (!(std::ifstream(folder + "/cpu.max") >> time >> period)) {
      std::ifstream(folder + "/cpu.cfs_quota_us") >> time;
      std::ifstream(folder + "/cpu.cfs_period_us") >> period;
    }
    if (time <= 0 || period <= 0) continue;
    least =
        static_cast<int>(std::min<std::int64_t>((time - 1) / period + 1, least.value_or(INT_MAX)));
  }
  return least;
}

}  // namespace nqueens::system
