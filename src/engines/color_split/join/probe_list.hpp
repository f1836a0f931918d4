#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "engines/color_split/join/placements.hpp"
#include "support/monitor.hpp"

namespace nqueens::detail::color_split {

/// Which of the `bits` longest diagonals a placement takes.
using Key = std::uint32_t;

inline constexpr int kMostKeyBits = 16;
inline constexpr int kMostCells = 256;

inline Key key_of(Diagonals diagonals, int bits) {
  return static_cast<Key>(diagonals >> 32 >> (32 - bits));
}

/// Which probes a tile must meet: those that avoid some diagonals, in all cells or the leading
/// ones.
struct ProbeDemand {
  Key avoided = 0;
  bool leading_only = false;

  friend bool operator==(const ProbeDemand&, const ProbeDemand&) = default;
};

/// The placements of a quarter, ready to be tested against tiles. Those of the leading cells come
/// first, and both halves are sorted by key.
///
/// The kernel keeps a table for each pair of rows, from the last pair up, with a vector for each
/// pair of columns. A probe is a word for its entry in each table, then a word for its cell. All
/// are multiplied by the vector's width in units of 8 bytes, which an address can scale for free.
/// Before the tables lies a vector of zeros, so a probe whose words are all 0 matches nothing.
class ProbeList {
 public:
  static constexpr std::size_t kUnit = 8;
  /// The kernel takes probes this many at a time.
  static constexpr int kChunk = 4;
  /// It fetches probes this many chunks early. Twice as many chunks follow a list, and match
  /// nothing.
  static constexpr int kChunksAhead = 16;

  /// `width` is the bytes in a vector.
  explicit ProbeList(int width) : scale_(width / static_cast<int>(kUnit)) {}

  /// The list is incomplete if the monitor stops it.
  void build(const Quarter& quarter, const ColumnChoice& choice, int leading_cells, int key_bits,
             Monitor& monitor);

  /// Chunks that hold, once each, all the probes that meet a demand. Any others in them take one of
  /// its diagonals or match nothing. A chunk is the place of its first word. Valid until the next
  /// call.
  std::span<const std::uint32_t> chunks(ProbeDemand demand);

  const std::uint16_t* words() const { return words_.data(); }
  int cells(ProbeDemand demand) const { return demand.leading_only ? leading_cells_ : cells_; }
  int rows() const { return rows_; }
  int columns() const { return columns_; }
  int tables() const { return rows_ == 0 ? 1 : (rows_ + 1) / 2; }
  /// The two diagonals of a square, each as its distance from the highest bit.
  const std::array<std::uint8_t, 2>& diagonals(int row, int column) const {
    return diagonals_[row][column];
  }

 private:
  struct Found {
    std::uint64_t path;
    std::uint32_t bucket;
    int cell;
  };

  /// Each half has a bucket for each key, and then one of probes that match nothing.
  std::uint32_t buckets_per_half() const { return (1U << key_bits_) + 1; }
  template <int kTables>
  void sort_by_bucket();

  int scale_;
  int cells_ = 0;
  int leading_cells_ = 0;
  int key_bits_ = 0;
  int rows_ = 0;
  int columns_ = 0;
  std::array<std::array<std::array<std::uint8_t, 2>, kMostLines>, kMostLines> diagonals_{};
  std::vector<std::uint32_t> starts_;  ///< by bucket, in probes
  // These only grow, so that each build need not clear them.
  std::vector<std::uint16_t> words_;
  std::vector<Found> found_;
  std::vector<std::uint32_t> chunks_;
  std::size_t size_ = 0;
  std::optional<ProbeDemand> chunks_for_;
  std::size_t chunk_count_ = 0;
};

}  // namespace nqueens::detail::color_split
