#include "api/counters.hpp"

#include "color_split/count.hpp"
#include "color_split/cuda/gpus.hpp"

namespace nqueens::detail {

color_split::Counters make_counters(const color_split::Scheme& scheme, Device device,
                                    Monitor& monitor, std::optional<int> rank_on_host) {
  if (device == Device::cuda) return make_cuda_counters(scheme, monitor, rank_on_host);
  return make_cpu_counters(scheme, monitor.threads());
}

}  // namespace nqueens::detail
