#include "nqueens/info.hpp"

#include <hwy/highway.h>

#include "color_split/cuda/gpus.hpp"
#include "support/thread_pool.hpp"

namespace nqueens {

std::string version() { return NQUEENS_VERSION; }

Info info() {
  return {.version = version(),
          .vector_target = hwy::TargetName(hwy::SupportedAndGeneratedTargets().front()),
          .cores = detail::available_cores(),
          .gpus = detail::color_split::gpu_names()};
}

}  // namespace nqueens
