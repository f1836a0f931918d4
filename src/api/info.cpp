#include "nqueens/info.hpp"

#include <hwy/highway.h>

#include "support/thread_pool.hpp"

namespace nqueens {

Info info() {
  return {.version = NQUEENS_VERSION,
          .vector_target = hwy::TargetName(hwy::SupportedAndGeneratedTargets().front()),
          .cores = detail::available_cores()};
}

}  // namespace nqueens
