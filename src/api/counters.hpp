#pragma once

#include <optional>

#include "color_split/unit_runner.hpp"
#include "nqueens/count.hpp"

namespace nqueens::detail {

/// The workers of this process for a scheme: its cores, or its GPUs. A process that shares its
/// machine with other ranks passes its place among them, and takes one GPU.
color_split::Counters make_counters(const color_split::Scheme& scheme, Device device,
                                    Monitor& monitor, std::optional<int> rank_on_host = {});

}  // namespace nqueens::detail
