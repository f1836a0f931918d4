#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "nqueens/count.hpp"

namespace nqueens::detail {

struct MergeOptions {
  std::uint64_t recheck = 0;  ///< how many random units to compute again, with the scalar counter
  std::uint64_t seed = 0;
  Control control{};
};

struct MergeResult {
  int size = 0;
  CountResult count{};  ///< incomplete if units are missing, or the control cut the recheck short
  std::uint64_t units = 0;
  std::uint64_t missing_units = 0;
  double missing_fraction = 0;  ///< of the work
  std::uint64_t rechecked_units = 0;
  std::uint64_t parts = 1;                        ///< the largest K among the files,
  std::vector<std::uint64_t> unfinished_parts{};  ///< and each I of it that lacks a unit
};

/// Adds up checkpoints of one problem, which may repeat and overlap. Throws Error if one is damaged
/// or of another problem, if two disagree on a unit, or if a recheck disagrees with one.
MergeResult merge(const std::vector<std::string>& paths, const MergeOptions& options);

}  // namespace nqueens::detail
