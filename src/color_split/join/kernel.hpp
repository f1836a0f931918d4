#pragma once

#include <cstddef>
#include <cstdint>

#include "color_split/join/probe_list.hpp"
#include "color_split/join/tiles.hpp"
#include "support/wide.hpp"

// The vector code. A match is a probe and a tile's placement that share no diagonal: together they
// place all the queens of one color.
namespace nqueens::detail::color_split {

inline constexpr int kWidestVector = 64;

/// The bytes in a vector of the target that runs here: from 8 to kWidestVector.
int vector_width();

/// Adds each match of a tile to counters[cell of the probe x width + byte of the placement]. The
/// counters are aligned to the width, and stick at 255.
void count_matches(const ProbeList& probes, const Tiles& tiles, std::size_t tile,
                   std::uint8_t* counters);

/// The same one byte at a time, into counters that cannot fill.
void count_matches_slowly(const ProbeList& probes, const Tiles& tiles, std::size_t tile,
                          std::uint32_t* counters);

/// The sum, over the matches of a packed tile, of values[label of the placement + cell of the probe
/// x row_length]. The row length is a multiple of 8.
Wide sum_over_matches(const ProbeList& probes, const Tiles& tiles, std::size_t tile,
                      const std::uint32_t* values, std::uint32_t row_length);

}  // namespace nqueens::detail::color_split
