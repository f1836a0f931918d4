#include "system.hpp"

namespace nqueens::system {

int process_id() { return 0; }

// A browser does not tell a thread's own time.
double thread_seconds() {
  return std::chrono::duration<double>(coarse_now().time_since_epoch()).count();
}

std::chrono::steady_clock::time_point coarse_now() { return std::chrono::steady_clock::now(); }

// What a phone can spare.
std::uint64_t available_memory() { return 1 << 30; }

std::optional<int> cpu_quota() { return 1; }

void prefer_huge_pages(void* /*start*/, std::size_t /*bytes*/) {}

}  // namespace nqueens::system
