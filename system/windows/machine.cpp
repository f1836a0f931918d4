#include <algorithm>

#include "system.hpp"
#include "windows/calls.hpp"

namespace nqueens::system {

int process_id() { return static_cast<int>(GetCurrentProcessId()); }

// A thread's own time moves in steps of 16 ms, which is longer than the samples that are timed.
double thread_seconds() {
  return std::chrono::duration<double>(coarse_now().time_since_epoch()).count();
}

std::chrono::steady_clock::time_point coarse_now() { return std::chrono::steady_clock::now(); }

std::uint64_t available_memory() {
  MEMORYSTATUSEX memory{};
  memory.dwLength = sizeof memory;
  if (!GlobalMemoryStatusEx(&memory)) return UINT64_MAX;
  // The second is what this process can still commit.
  return std::min(memory.ullAvailPhys, memory.ullAvailPageFile);
}

std::optional<int> cpu_quota() { return std::nullopt; }

// They take a privilege that users do not have.
void prefer_huge_pages(void* /*start*/, std::size_t /*bytes*/) {}

}  // namespace nqueens::system
