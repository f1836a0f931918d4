#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "common/input.hpp"

namespace nqueens::cli {

std::string_view without_spaces_around(std::string_view text);

/// The lines of a UTF-8 text that are not blank, without the spaces around them.
class TextLines {
 public:
  static constexpr std::size_t most_mebibytes = 64;

  explicit TextLines(Input& input) : input_(input) {}

  /// Empty at the end. It waits for no more than the line that it returns. Throws Error for one
  /// that is not UTF-8, and past the limit on the bytes since the start or the last
  /// restart_limit().
  std::string next();
  void restart_limit() { bytes_ = 0; }

  /// Such as "standard input, line 3: ".
  std::string place() const;

 private:
  std::string read_line();

  Input& input_;
  std::size_t number_ = 0;
  std::size_t bytes_ = 0;
  bool after_carriage_return_ = false;
  bool ended_ = false;
};

}  // namespace nqueens::cli
