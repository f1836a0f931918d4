#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "color_split/join/placements.hpp"
#include "color_split/join/probe_list.hpp"

namespace nqueens::detail::color_split {

/// A placement on its way into a tile.
struct Entry {
  Diagonals diagonals;
  std::uint32_t label;
};

/// Placements stored one bit each, so that a vector tests hundreds at a time.
///
/// A tile has a vector (a plane) for each diagonal, and each placement has the same bit in all:
///
///                     byte 0     byte 1     byte 2
///     plane 0         11111111   11111111   00011111    the slots that hold a placement
///     plane 1 + d     10110010   01101110   00001101    the placements that avoid diagonal d
///
/// The AND of the planes of a probe's diagonals leaves the placements that agree with it. Those of
/// one tile are picked to share long diagonals, so that most probes need not meet the tile at all.
class Tiles {
 public:
  /// `width` is the bytes in a vector.
  Tiles(int board_size, int width);

  void clear(int key_bits);

  /// Adds tiles in which byte i holds the entries of lanes[i] alone. Reorders the entries.
  void add_in_lanes(std::vector<std::span<Entry>> lanes);
  /// Adds tiles in which any entry may take any slot, and keeps their labels. Reorders the entries.
  void add_packed(std::span<Entry> entries);

  std::size_t size() const { return shared_.size(); }
  std::size_t tile_bytes() const { return tile_bytes_; }
  const std::uint8_t* planes(std::size_t tile) const { return &planes_[tile * tile_bytes_]; }
  /// The key diagonals that all of a tile's placements take.
  Key shared(std::size_t tile) const { return shared_[tile]; }
  /// By slot, where all tiles are packed.
  const std::uint32_t* labels(std::size_t tile) const { return &labels_[tile * 8 * width_]; }

 private:
  using Lanes = std::vector<std::span<Entry>>;

  void divide(Lanes lanes, std::size_t slots, Diagonals shared);
  void add_tile(Lanes& lanes, std::size_t slots);
  void fill_byte(std::span<const Entry> entries, std::uint8_t* byte) const;

  std::size_t width_;
  int diagonal_planes_;
  std::size_t tile_bytes_;
  int key_bits_ = 0;
  std::vector<Key> shared_;
  std::vector<std::uint8_t> planes_;
  std::vector<std::uint32_t> labels_;
};

}  // namespace nqueens::detail::color_split
