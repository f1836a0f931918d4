#pragma once

#include <cstdint>
#include <functional>
#include <iosfwd>
#include <span>

#include "nqueens/permute/text.hpp"
#include "tasks/judge/ledger.hpp"

namespace nqueens::detail::judge {

/// A row of items in a text. An item that is none of those given has the code -1.
struct Arrangement {
  std::span<const int> codes;
  const TextPlace& place;
  /// It stands in a sentence, as in "Input: abc", and so may only repeat what was asked.
  bool is_aside;
};

/// Passes on the rows of a text that are meant as arrangements of `length` of the items, right or
/// wrong, and returns what the rest claims.
Claims read_arrangements(std::istream& text, const CodedText& items, std::size_t length,
                         const std::function<void(const Arrangement&)>& visit);

}  // namespace nqueens::detail::judge
