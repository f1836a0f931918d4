#pragma once

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>

namespace nqueens::testing {

/// A call never runs more threads than the machine has cores, which may be two. While this lives,
/// it runs `threads` of them, which is more.
struct ManyCores {
  const int threads = oneapi::tbb::info::default_concurrency() + 5;
  const oneapi::tbb::global_control allowed{oneapi::tbb::global_control::max_allowed_parallelism,
                                            static_cast<std::size_t>(threads)};
};

}  // namespace nqueens::testing
