#pragma once

#include <optional>
#include <string>
#include <vector>

#include "notation/raw_lines.hpp"
#include "notation/symbols.hpp"
#include "nqueens/variants/regions.hpp"

// A region puzzle as text: n lines of n labels.
namespace nqueens::detail::notation {

using Labels = std::vector<std::string>;

/// The words of a line, or the characters of its only word.
Labels labels_in(std::string_view text);

/// With spaces between the labels, unless each is one character.
std::string write_regions(const variants::Regions& regions);

/// Tells when the start of a text of boards is a region puzzle instead, which could pass for
/// headings, or for vectors without solutions.
class RegionSpotter {
 public:
  /// Takes each line in turn, and throws Error for a puzzle. It looks at the lines to come only
  /// after one that is of no use as a board.
  void see(const Line& line, RawLines& more, const Symbols& symbols) {
    if (!is_done_) check(line, more, symbols);
  }

 private:
  void check(const Line& line, RawLines& more, const Symbols& symbols);

  std::vector<Labels> rows_;
  Line first_;
  bool is_done_ = false;
};

}  // namespace nqueens::detail::notation
