#include "nqueens/info.hpp"

#include <hwy/highway.h>

#include "engines/color_split/cuda/gpus.hpp"
#include "support/thread_pool.hpp"
#include "system.hpp"

namespace nqueens {

namespace {

/// Highway's names for the levels of AVX-512 start with AVX3.
std::string vector_target() {
  const std::string name = hwy::TargetName(hwy::SupportedAndGeneratedTargets().front());
  return name.starts_with("AVX3") ? "AVX-512" : name;
}

}  // namespace

std::string version() { return NQUEENS_VERSION; }

std::uint64_t free_memory() { return system::available_memory(); }

Info info() {
  return {.version = version(),
          .vector_target = vector_target(),
          .cores = detail::available_cores(),
          .gpus = detail::color_split::gpu_names()};
}

}  // namespace nqueens
