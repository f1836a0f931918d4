#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <ctime>

#include "posix/control_groups.hpp"
#include "system.hpp"

namespace nqueens::system {
namespace {

std::chrono::nanoseconds time_on(clockid_t clock) {
  timespec now{};
  clock_gettime(clock, &now);
  return std::chrono::seconds(now.tv_sec) + std::chrono::nanoseconds(now.tv_nsec);
}

std::uint64_t left_by_limit(int resource, std::string_view used_key) {
  rlimit limit{};
  if (getrlimit(resource, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY) return kUnlimited;
  return left_of(limit.rlim_cur, kKiB * read_number("/proc/self/status", used_key).value_or(0));
}

}  // namespace

int process_id() { return getpid(); }

double thread_seconds() {
  return std::chrono::duration<double>(time_on(CLOCK_THREAD_CPUTIME_ID)).count();
}

std::chrono::steady_clock::time_point coarse_now() {
  return std::chrono::steady_clock::time_point(time_on(CLOCK_MONOTONIC_COARSE));
}

std::uint64_t available_memory() {
  return std::min({memory_in_groups(""), left_by_limit(RLIMIT_AS, "VmSize:"),
                   left_by_limit(RLIMIT_DATA, "VmData:")});
}

std::optional<int> cpu_quota() { return cores_in_groups(""); }

void prefer_huge_pages(void* start, std::size_t bytes) {
  constexpr std::size_t kHugePage = std::size_t{2} << 20;
  if (std::align(kHugePage, kHugePage, start, bytes) != nullptr) {
    madvise(start, bytes - bytes % kHugePage, MADV_HUGEPAGE);
  }
}

}  // namespace nqueens::system
