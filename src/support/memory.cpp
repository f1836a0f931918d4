#include "support/memory.hpp"

#include <fmt/format.h>
#include <sys/mman.h>
#include <sys/resource.h>

#include <algorithm>
#include <utility>

#include <limits>
#include <memory>
#include <optional>
#include <string_view>

#include "nqueens/error.hpp"
#include "support/control_groups.hpp"

namespace nqueens::detail {
namespace {

constexpr std::uint64_t kUnlimited = std::numeric_limits<std::uint64_t>::max();
constexpr std::uint64_t kKiB = 1024;

std::uint64_t left_of(std::uint64_t limit, std::uint64_t used) {
  return limit - std::min(limit, used);
}

// Versions 1 and 2 of control groups name their files differently. The amounts in use leave out
// the file cache, which the kernel gives back.
std::uint64_t left_in_groups(const std::string& root) {
  std::uint64_t least = kUnlimited;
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

void require_memory(std::uint64_t bytes, std::string_view work, std::string_view advice) {
  constexpr std::uint64_t kMiB = kKiB * kKiB;
  // Asking the system takes longer than a small job.
  if (bytes < kMiB) return;
  const std::uint64_t available = available_memory();
  if (bytes <= available) return;
  throw Error(fmt::format("{} needs {} MiB of memory, but {} MiB are available{}", work,
                          bytes / kMiB + 1, available / kMiB, advice),
              Error::Cause::system);
}

void prefer_huge_pages(void* start, std::size_t bytes) {
  constexpr std::size_t kHugePage = std::size_t{2} << 20;
  if (std::align(kHugePage, kHugePage, start, bytes) != nullptr) {
    madvise(start, bytes - bytes % kHugePage, MADV_HUGEPAGE);
  }
}

}  // namespace nqueens::detail
