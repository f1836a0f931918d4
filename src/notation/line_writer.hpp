#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>

#include "nqueens/write.hpp"

namespace nqueens::detail::notation {

/// Writes placements of one size a piece at a time, so that none need be held whole, in the formats
/// that spell each queen alone.
class LineWriter {
 public:
  static bool takes(Format format) {
    return format == Format::vector || format == Format::json || format == Format::squares ||
           format == Format::fen || format == Format::pairs;
  }

  LineWriter(std::uint64_t size, const WriteOptions& options);

  /// The room that write() needs for this many columns. It may overwrite more than it keeps.
  std::size_t room_for(std::size_t columns) const { return (columns + 1) * item_room_; }

  /// Writes the queens of some rows, from `first_row` on, and returns the end of the text. There
  /// must be at least one, and all on the board.
  char* write(char* out, std::uint64_t first_row, std::span<const int> columns) const;
  char* write(char* out, std::uint64_t first_row, std::span<const std::int64_t> columns) const;

 private:
  static constexpr std::size_t kTableSize = 100;

  template <class Column>
  char* write_rows(char* out, std::uint64_t first_row, std::span<const Column> columns) const;
  template <class Column>
  char* write_numbers(char* out, std::span<const Column> columns) const;
  char* write_separator(char* out) const;

  std::uint64_t size_;
  Format format_;
  int base_;
  std::string separator_;
  std::size_t item_room_;
  // On small boards, each column's number with the separator after it.
  bool has_table_ = false;
  std::array<std::array<char, 8>, kTableSize> texts_{};
  std::array<std::uint8_t, kTableSize> lengths_{};
};

}  // namespace nqueens::detail::notation
