#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace nqueens::detail {

bool is_utf8(std::string_view text);

/// The characters that a reader sees: Unicode's extended grapheme clusters. The word must be UTF-8.
std::vector<std::string> split_into_graphemes(std::string_view word);

struct CodedText {
  std::vector<std::string> symbols;  ///< the distinct items, in order
  std::vector<int> codes;            ///< each item's place among them
};

/// Orders the items by value if all are integers, and otherwise by code point.
CodedText encode_items(const std::vector<std::string>& items);

}  // namespace nqueens::detail
