#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>

#include "nqueens/count.hpp"
#include "nqueens/error.hpp"

namespace nqueens::cli {

/// One algorithm on one size.
struct ComparedRun {
  int size = 0;
  CountResult result{};  ///< up to the first solution, its count is 1 or 0
  double seconds = 0;
  bool skipped = false;  ///< it timed out on a size no larger, or this one is past its limit
  /// The factor for each added row, since the algorithm's nearest smaller size.
  std::optional<double> node_growth{};
  std::optional<double> time_growth{};
};

/// Throws Error, with every count, unless all the runs of one size that finished agree.
inline void check_agreement(std::span<const ComparedRun> runs) {
  std::optional<Integer> first;
  bool agree = true;
  std::string counts;
  for (const ComparedRun& run : runs) {
    if (!run.result.complete) continue;
    if (!first) first = run.result.count;
    agree = agree && run.result.count == *first;
    counts += ", " + std::string(name(run.result.algorithm)) + " " + run.result.count.get_str();
  }
  if (agree) return;
  throw Error("THE ALGORITHMS DISAGREE on size " + std::to_string(runs.front().size) + counts +
                  "; the program or the machine is faulty, so trust none of them and report this",
              Error::Cause::system);
}

}  // namespace nqueens::cli
