#pragma once

#include <array>
#include <functional>
#include <vector>

#include "color_split/join/color_join.hpp"
#include "color_split/join/kernel.hpp"

namespace nqueens::detail::color_split {

/// Counts one color's placements for every split of a block, where most splits have some. Each set
/// of odd rows and cell of the tiles has a lane: one byte of the vectors, in a group of tiles.
class LaneJoin {
 public:
  struct Lane {
    std::uint32_t rows;  ///< which of the block's sets of odd rows
    std::uint32_t cell;
  };

  /// Takes a share of some lanes' counts, as counts[cell of the probes x width + lane].
  using TakeCounts = std::function<void(std::span<const Lane>, const std::uint8_t* counts)>;

  LaneJoin(const Scheme& scheme, int width) : width_(width), join_(scheme, width) {}

  /// The block must outlive the work on it.
  void start(const Block& block, Color color, Monitor& monitor);

  void count(LineSet even_rows, Monitor& monitor, const TakeCounts& take);

 private:
  struct Group {
    std::size_t first_tile;
    std::size_t end_tile;
    std::vector<Lane> lanes;
  };
  struct alignas(kWidestVector) Counters {
    std::array<std::uint8_t, kWidestVector> bytes;
  };

  std::vector<std::span<Entry>> collect_lanes(std::size_t sets, std::size_t cells,
                                              Monitor& monitor);
  void count_group(const Group& group, Monitor& monitor, const TakeCounts& take);
  void count_crowded_tile(const Group& group, std::size_t tile, const TakeCounts& take);
  std::span<std::uint8_t> counters();

  std::size_t width_;
  ColorJoin join_;
  std::vector<Group> groups_;
  std::vector<Entry> entries_;
  std::vector<Counters> counters_;
};

}  // namespace nqueens::detail::color_split
