#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>

#include "nqueens/board.hpp"

// Reasoning about a puzzle as a player does, without search. Hints put it into words, and the
// search of a Star Battle puzzle runs it at each node.
namespace nqueens::detail::deduce {

inline constexpr int kLargest = 32;

/// A bit for each square of a row, or for each line of a family.
using LineMask = std::uint32_t;

template <class Visit>
void for_each_line(LineMask lines, Visit visit) {
  for (; lines != 0; lines &= lines - 1) visit(std::countr_zero(lines));
}

/// Some squares of a board, as a mask for each row. Its size is fixed, so it needs no memory of its
/// own, and each operation is a few vector instructions.
class Patch {
 public:
  Patch() = default;
  explicit Patch(Square square) { add(square); }

  bool has(Square square) const { return (rows_[square.row] >> square.column & 1) != 0; }
  void add(Square square) { rows_[square.row] |= LineMask{1} << square.column; }
  void remove(Square square) { rows_[square.row] &= ~(LineMask{1} << square.column); }

  Patch& operator|=(const Patch& other) {
    for (int row = 0; row < kLargest; ++row) rows_[row] |= other.rows_[row];
    return *this;
  }
  Patch& operator&=(const Patch& other) {
    for (int row = 0; row < kLargest; ++row) rows_[row] &= other.rows_[row];
    return *this;
  }
  Patch& operator-=(const Patch& other) {
    for (int row = 0; row < kLargest; ++row) rows_[row] &= ~other.rows_[row];
    return *this;
  }
  friend Patch operator|(Patch one, const Patch& other) { return one |= other; }
  friend Patch operator&(Patch one, const Patch& other) { return one &= other; }
  friend Patch operator-(Patch one, const Patch& other) { return one -= other; }
  friend bool operator==(const Patch&, const Patch&) = default;

  bool empty() const { return !meets(*this); }
  bool meets(const Patch& other) const {
    LineMask common = 0;
    for (int row = 0; row < kLargest; ++row) common |= rows_[row] & other.rows_[row];
    return common != 0;
  }
  int size() const {
    LineMask squares = 0;
    for (LineMask row : rows_) {  // in a portable x86 build std::popcount is a call
      row -= row >> 1 & 0x55555555;
      row = (row & 0x33333333) + (row >> 2 & 0x33333333);
      row = (row + (row >> 4)) & 0x0f0f0f0f;
      squares += (row + (row >> 8)) & 0x00ff00ff;
    }
    return static_cast<int>((squares + (squares >> 16)) & 0xffff);
  }

  std::span<const LineMask, kLargest> rows() const { return rows_; }
  /// The rows that are not empty.
  LineMask used_rows() const {
    static constexpr auto kBits = [] {  // since SSE2 has no shift by a vector
      std::array<LineMask, kLargest> bits{};
      for (int row = 0; row < kLargest; ++row) bits[row] = LineMask{1} << row;
      return bits;
    }();
    LineMask used = 0;
    for (int row = 0; row < kLargest; ++row) used |= kBits[row] & -LineMask{rows_[row] != 0};
    return used;
  }

  /// In reading order. The visitor may remove squares, and then does not meet them.
  template <class Visit>
  void for_each(Visit visit) const {
    for_each_line(used_rows(), [&](int row) {
      for (LineMask rest = rows_[row]; rest != 0; rest &= (rest - 1) & rows_[row])
        visit(Square{row, std::countr_zero(rest)});
    });
  }

 private:
  alignas(16) std::array<LineMask, kLargest> rows_{};
};

}  // namespace nqueens::detail::deduce
