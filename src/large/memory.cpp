#include "large/memory.hpp"

#include <sys/mman.h>
#include <sys/resource.h>

#include <algorithm>
#include <fstream>
#include <limits>
#include <memory>
#include <optional>
#include <string_view>

namespace nqueens::detail {
namespace {

constexpr std::uint64_t kUnlimited = std::numeric_limits<std::uint64_t>::max();
constexpr std::uint64_t kKiB = 1024;

/// The number that follows the word `key` in a file, or with no key, the one that starts the file.
std::optional<std::uint64_t> read_number(const std::string& path, std::string_view key = {}) {
  std::ifstream file(path);
  std::string word;
  while (word != key && file >> word) {
  }
  std::uint64_t number = 0;
  return file >> number ? std::optional(number) : std::nullopt;
}

std::uint64_t left_of(std::uint64_t limit, std::uint64_t used) {
  return limit - std::min(limit, used);
}

struct GroupFiles {
  const char* mount;
  const char* limit;
  const char* used_key;  // in memory.stat; leaves out the file cache, which the kernel gives back
};
constexpr GroupFiles kVersion1{"/sys/fs/cgroup/memory", "/memory.limit_in_bytes", "total_rss"};
constexpr GroupFiles kVersion2{"/sys/fs/cgroup", "/memory.max", "anon"};

// A limit on any group above binds too. In a container, only the topmost folder may be visible.
std::uint64_t left_in_group(const std::string& root, const GroupFiles& files, std::string group) {
  std::uint64_t least = kUnlimited;
  for (;; group.erase(group.rfind('/'))) {
    const std::string folder = (root + files.mount).append(group);
    if (const auto limit = read_number(folder + files.limit)) {
      const auto used = read_number(folder + "/memory.stat", files.used_key);
      least = std::min(least, left_of(*limit, used.value_or(0)));
    }
    if (!group.starts_with('/')) return least;
  }
}

std::uint64_t left_in_groups(const std::string& root) {
  std::uint64_t least = kUnlimited;
  std::ifstream file(root + "/proc/self/cgroup");
  std::string id;
  std::string controllers;
  std::string group;
  while (std::getline(file, id, ':') && std::getline(file, controllers, ':') &&
         std::getline(file, group)) {
    if (controllers.empty()) {
      least = std::min(least, left_in_group(root, kVersion2, group));
    } else if (controllers.find("memory") != std::string::npos) {
      least = std::min(least, left_in_group(root, kVersion1, group));
    }
  }
  return least;
}

std::uint64_t left_by_limit(const std::string& root, int resource, std::string_view used_key) {
  rlimit limit{};
  if (getrlimit(resource, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY) return kUnlimited;
  return left_of(limit.rlim_cur,
                 kKiB * read_number(root + "/proc/self/status", used_key).value_or(0));
}

}  // namespace

std::uint64_t available_memory(const std::string& root) {
  // Swap does not count: random access to it would never finish.
  const auto free_kib = read_number(root + "/proc/meminfo", "MemAvailable:");
  return std::min({free_kib ? kKiB * *free_kib : kUnlimited, left_in_groups(root),
                   left_by_limit(root, RLIMIT_AS, "VmSize:"),
                   left_by_limit(root, RLIMIT_DATA, "VmData:")});
}

void prefer_huge_pages(void* start, std::size_t bytes) {
  constexpr std::size_t kHugePage = std::size_t{2} << 20;
  if (std::align(kHugePage, kHugePage, start, bytes) != nullptr) {
    madvise(start, bytes - bytes % kHugePage, MADV_HUGEPAGE);
  }
}

}  // namespace nqueens::detail
