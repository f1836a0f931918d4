#pragma once

#include <cstdint>

namespace nqueens::detail {

/// A partial placement, seen from the next row: bit c is column c.
struct MaskNode {
  std::uint32_t open = 0;        ///< columns without a queen
  std::uint32_t rightwards = 0;  ///< squares attacked from the upper left
  std::uint32_t leftwards = 0;   ///< squares attacked from the upper right

  std::uint32_t safe() const { return open & ~(rightwards | leftwards); }
  MaskNode child(std::uint32_t queen) const {
    return {open ^ queen, (rightwards | queen) << 1, (leftwards | queen) >> 1};
  }
};

}  // namespace nqueens::detail
