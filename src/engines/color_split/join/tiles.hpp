#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "engines/color_split/join/placements.hpp"
#include "engines/color_split/join/probe_list.hpp"

namespace nqueens::detail::color_split {

inline constexpr int kWidestVector = 64;

/// A placement on its way into a tile. Its label says where its counts belong in a table.
struct Entry {
  Diagonals diagonals;
  std::uint32_t label;
};

enum class Packing {
  by_byte,  ///< the placements of a byte share their label, so that their matches can be counted
  by_bit,   ///< any placement takes any bit, which lets a tile's placements share more diagonals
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

  void clear(Packing packing, int key_bits);

  /// Takes all the placements that have one label, and reorders them. They wait for pack().
  void add(std::span<Diagonals> placements, std::uint32_t label);
  /// Makes tiles of the placements that wait.
  void pack(bool leading_only);

  Packing packing() const { return packing_; }
  std::size_t size() const { return demands_.size(); }
  std::size_t tile_bytes() const { return tile_bytes_; }
  const std::uint8_t* planes(std::size_t tile) const {
    return reinterpret_cast<const std::uint8_t*>(planes_.data()) + tile * tile_bytes_;
  }
  ProbeDemand demand(std::size_t tile) const { return demands_[tile]; }
  /// By byte or by bit.
  const std::uint32_t* labels(std::size_t tile) const { return &labels_[tile * labels_per_tile()]; }

 private:
  static constexpr std::size_t kByteSlots = 8;
  using Byte = std::array<Diagonals, kByteSlots>;

  struct alignas(kWidestVector) Aligned {
    std::array<std::uint8_t, kWidestVector> bytes;
  };

  struct LabelledByte {
    Byte placements;
    std::uint32_t label;
  };

  std::size_t labels_per_tile() const {
    return packing_ == Packing::by_bit ? kByteSlots * width_ : width_;
  }
  void add_tile(std::span<const Entry> entries, bool leading_only);
  void fill_byte(const Byte& placements, std::uint8_t* byte) const;

  std::size_t width_;
  int diagonal_planes_;
  std::size_t tile_bytes_;
  Packing packing_ = Packing::by_bit;
  int key_bits_ = 0;
  /// What waits: placements, or the diagonals that those of a byte share and its place in bytes_.
  std::vector<Entry> waiting_;
  std::vector<LabelledByte> bytes_;
  std::vector<ProbeDemand> demands_;
  std::vector<Aligned> planes_;
  std::vector<std::uint32_t> labels_;
};

}  // namespace nqueens::detail::color_split
