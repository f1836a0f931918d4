#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "color_split/join/placements.hpp"
#include "support/monitor.hpp"

namespace nqueens::detail::color_split {

/// Which of the `bits` longest diagonals a placement takes.
using Key = std::uint32_t;

inline constexpr int kMostKeyBits = 16;

inline Key key_of(Diagonals diagonals, int bits) {
  return static_cast<Key>(diagonals >> 32 >> (32 - bits));
}

/// The placements of a quarter, ready to be tested against tiles, and sorted by key.
///
/// The kernel keeps a table for each pair of rows, from the last pair up, with a vector for each
/// pair of columns. A probe is a word for its entry in each table, then a word for its cell. All
/// are multiplied by the vector's width in units of 8 bytes, which an address can scale for free.
class ProbeList {
 public:
  static constexpr std::size_t kUnit = 8;

  /// `width` is the bytes in a vector.
  explicit ProbeList(int width) : scale_(width / static_cast<int>(kUnit)) {}

  /// The list is incomplete if the monitor stops it.
  void build(const Quarter& quarter, const ColumnChoice& choice, int key_bits, Monitor& monitor);

  int cells() const { return cells_; }
  int key_bits() const { return key_bits_; }
  int rows() const { return rows_; }
  int columns() const { return columns_; }
  int tables() const { return rows_ == 0 ? 1 : (rows_ + 1) / 2; }
  /// The first probe whose key is not below this one.
  const std::uint16_t* first_with(Key key) const { return words_.data() + starts_[key]; }
  /// The two diagonals of a square, each as its distance from the highest bit.
  const std::array<std::uint8_t, 2>& diagonals(int row, int column) const {
    return diagonals_[row][column];
  }

 private:
  struct Found {
    std::uint64_t path;
    Key key;
    int cell;
  };

  template <int kTables>
  void sort_by_key();

  int scale_;
  int cells_ = 0;
  int key_bits_ = 0;
  int rows_ = 0;
  int columns_ = 0;
  std::array<std::array<std::array<std::uint8_t, 2>, kMostLines>, kMostLines> diagonals_{};
  std::vector<std::uint16_t> words_;
  std::vector<std::uint32_t> starts_;
  std::vector<Found> found_;  ///< only grows, so that each build need not clear it
  std::size_t size_ = 0;
};

}  // namespace nqueens::detail::color_split
