#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "nqueens/text_sink.hpp"
#include "support/monitor.hpp"

namespace nqueens::detail::permute {

/// Text is copied in chunks of this many bytes, so every buffer has that much to spare at its end.
inline constexpr std::size_t kChunk = 16;

/// Writes lists of codes as lines: opening, the symbols with separators between them, closing.
class LineFormat {
 public:
  LineFormat(std::span<const std::string> symbols, std::string_view opening,
             std::string_view separator, std::string_view closing);
  LineFormat(const LineFormat&) = delete;
  LineFormat& operator=(const LineFormat&) = delete;

  /// The most bytes in a line of `length` of these codes, with room to spare.
  std::size_t room_for(std::span<const int> codes, std::size_t length) const;
  std::size_t widest_item() const { return widest_item_; }

  // Each returns the end of what it wrote.
  char* write_start(std::span<const int> codes, char* out) const {
    return write_items(codes, copy(opening_, out));
  }
  /// The codes must not be empty.
  char* write_end(std::span<const int> codes, char* out) const {
    assert(!codes.empty());
    return copy(closing_, write_items(codes, out) - separator_size_);
  }
  char* write_line(std::span<const int> codes, char* out) const {
    out = copy(opening_, out);
    return codes.empty() ? copy(closing_, out) : write_end(codes, out);
  }

 private:
  static char* copy(std::string_view piece, char* out) {
    std::memcpy(out, piece.data(), kChunk);
    if (piece.size() > kChunk) [[unlikely]] {
      std::memcpy(out + kChunk, piece.data() + kChunk, piece.size() - kChunk);
    }
    return out + piece.size();
  }

  char* write_items(std::span<const int> codes, char* out) const {
    const std::string_view* const items = items_.data();
    const std::size_t width = widest_item_;
    if (width > kChunk || !equally_wide_) {
      for (const int code : codes) out = copy(items[code], out);
      return out;
    }
    // Here no store has to wait for the load of a size to learn its address.
    for (const int code : codes) {
      std::memcpy(out, items[code].data(), kChunk);
      out += width;
    }
    return out;
  }

  std::string text_;                     // what the views below show
  std::vector<std::string_view> items_;  // each symbol and a separator
  std::string_view opening_;
  std::string_view closing_;
  std::size_t separator_size_;
  std::size_t widest_item_ = 0;
  bool equally_wide_ = true;
};

/// Gathers whole lines, and hands them on in large pieces.
class LineBuffer {
 public:
  /// `line_room` bytes must hold any line. Progress is reported as a share of `most_lines`.
  LineBuffer(std::size_t line_room, std::uint64_t most_lines, TextSink sink, Monitor& monitor);

  /// Whether more lines are wanted. If so, there is room for one at next().
  bool wants_more() const { return lines_left_ > 0; }
  char* next() { return next_; }
  /// How many lines of this size are wanted now; at least one, if any is wanted at all.
  std::uint64_t lines_that_fit(std::size_t size) const;

  void added(std::uint64_t lines, char* end) {
    lines_left_ -= lines;
    next_ = end;
    if (next_ >= full_) flush();
  }
  void flush();

 private:
  std::vector<char> bytes_;
  char* next_;
  char* full_;
  std::uint64_t most_lines_;
  std::uint64_t lines_left_;
  TextSink sink_;
  Monitor& monitor_;
};

}  // namespace nqueens::detail::permute
