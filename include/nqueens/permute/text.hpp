#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "nqueens/control.hpp"
#include "nqueens/integer.hpp"
#include "nqueens/permute/coded_items.hpp"
#include "nqueens/permute/ranking.hpp"
#include "nqueens/text_sink.hpp"
#include "nqueens/utf8.hpp"

// Permutations of pieces of text, written in bulk. These calls need the target nqueens::nqueens.
namespace nqueens {

using CodedText = CodedItems<std::vector<std::string>>;

/// Orders the items by value if all are integers, and otherwise by code point. Empty only if the
/// Control ended the call.
std::optional<CodedText> code_text(std::vector<std::string> items, const Control& control = {});

enum class PermutationOrder {
  lexicographic,
  swap,           ///< as swap_order_permutations()
  heap,           ///< as heap_permutations()
  plain_changes,  ///< as plain_changes()
  random,         ///< independent, uniform draws, until the limit
};

struct PermutationTextOptions {
  PermutationOrder order = PermutationOrder::lexicographic;
  std::size_t length = kAllItems;  ///< of a line; heap and plain_changes take all the items
  std::optional<Integer> limit{};  ///< the most lines; progress is reported as a share of this
  std::uint64_t seed = 0;
  std::string opening{};
  std::string separator{};
  std::string closing = "\n";
  Control control{};
  /// Only those in which no place holds its code as given. For lexicographic order, and all items.
  bool derangements = false;
};

struct PermutationTextResult {
  bool complete =
      false;  ///< it is known to have reached the last arrangement, or made all its draws
  std::optional<StoppedBy> stopped_by{};
};

/// Writes an arrangement a line, from the codes as given, with symbols[code] for each. The sink
/// gets whole lines, and memory does not grow with their number. Throws Error for a code that has
/// no symbol, and for a length that the order cannot take.
PermutationTextResult write_permutations(std::span<const std::string> symbols,
                                         std::vector<int> codes, const TextSink& sink,
                                         const PermutationTextOptions& options = {});

}  // namespace nqueens
