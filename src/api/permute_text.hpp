#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "nqueens/control.hpp"

namespace nqueens::detail {

enum class PermutationOrder { lexicographic, swap, heap, plain_changes, random };

/// A run of arrangements to write, one a line.
struct PermutationText {
  std::vector<std::string> symbols{};  ///< the text of each code
  std::vector<int> codes{};            ///< every item; the first `length` make the first line
  std::size_t length = 0;              ///< all the items, for Heap's order and plain changes
  PermutationOrder order = PermutationOrder::lexicographic;
  std::uint64_t seed = 0;
  std::uint64_t most_lines = UINT64_MAX;  ///< progress is reported as a share of this
  std::string opening{};
  std::string separator{};
  std::string closing = "\n";
};

/// Passes the text to `sink` in pieces of whole lines, in memory that does not grow with their
/// number. Returns false if the Control ended it.
bool write_permutations(const PermutationText& text,
                        const std::function<void(std::string_view)>& sink,
                        const Control& control = {});

}  // namespace nqueens::detail
