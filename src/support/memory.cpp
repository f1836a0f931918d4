#include "support/memory.hpp"

#include <fmt/format.h>

#include "nqueens/error.hpp"

namespace nqueens::detail {

void require_memory(std::uint64_t bytes, std::string_view work, std::string_view advice) {
  constexpr std::uint64_t kMiB = 1 << 20;
  // Asking the system takes longer than a small job.
  if (bytes < kMiB) return;
  const std::uint64_t available = system::available_memory();
  if (bytes <= available) return;
  throw Error(fmt::format("{} needs {} MiB of memory, but {} MiB are available{}", work,
                          bytes / kMiB + 1, available / kMiB, advice),
              Error::Cause::system);
}

}  // namespace nqueens::detail
