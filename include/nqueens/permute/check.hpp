#pragma once

#include <iosfwd>
#include <optional>

#include "nqueens/permute/text.hpp"
#include "nqueens/verify_all.hpp"

namespace nqueens {

struct PermutationCheckOptions {
  std::size_t length = kAllItems;
  bool derangements = false;                ///< of the items as given
  std::optional<PermutationOrder> order{};  ///< that the answer must have; any but random
  Required required = Required::either;
  Control control{};
};

/// Judges a program's whole output as verify_all() does: every distinct arrangement of the items,
/// their total, or both. An arrangement is a line or a list, with the items joined, or parted by
/// spaces or signs. Throws Error for text that leaves the verdict in doubt.
AnswerReport check_permutations(std::istream& answer, const CodedText& items,
                                const PermutationCheckOptions& options = {});

}  // namespace nqueens
