#pragma once

#include <cstdint>

namespace nqueens {

/// One of `count` shares of some work, which separate processes can do. The first has index 0.
struct Part {
  std::uint64_t index = 0;
  std::uint64_t count = 1;
};

}  // namespace nqueens
