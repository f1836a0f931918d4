#pragma once

#include <cstdint>
#include <deque>
#include <iosfwd>
#include <string>
#include <string_view>
#include <vector>

#include "nqueens/error.hpp"

namespace nqueens::detail::notation {

struct Line {
  std::uint64_t number = 0;
  std::string text;

  /// Throws the Error that names this line and quotes its start.
  [[noreturn]] void refuse(std::string_view cause, std::vector<Remedy> remedies = {}) const;
};

/// The lines of a text that hold anything but separators, without byte-order marks and with plain
/// spaces. A line ends in LF, CRLF or CR.
class Lines {
 public:
  static constexpr std::size_t max_bytes = std::size_t{1} << 31;

  explicit Lines(std::istream& input) : input_(input) {}

  /// Null past the end. Reads no further than the end of the line that it returns.
  Line* peek(std::size_t ahead = 0);
  /// The next line, which must exist.
  Line take();

 private:
  bool read_line(Line& line);

  std::istream& input_;
  std::deque<Line> ahead_;
  std::uint64_t lines_read_ = 0;
  bool after_carriage_return_ = false;
  bool ended_ = false;
};

}  // namespace nqueens::detail::notation
