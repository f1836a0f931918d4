#pragma once

#include <optional>
#include <string>
#include <vector>

#include "nqueens/count.hpp"
#include "nqueens/variants/problem.hpp"

namespace nqueens::variants {

/// A number for each square, row by row.
using SquareCounts = std::vector<std::vector<Integer>>;

struct BySquareResult {
  SquareCounts counts{};  ///< empty unless complete
  Integer solutions{};
  bool complete = false;
  std::optional<StoppedBy> stopped_by{};
};

/// How many solutions have a queen on each square. Takes the options of count(), but for `unique`,
/// and its limits, but at most 10,000 squares.
BySquareResult count_by_square(const Problem& problem, const CountOptions& options = {});

/// An SVG document that shades each square by its count. Throws Error unless the counts have the
/// problem's shape.
std::string to_heat_map(const Problem& problem, const SquareCounts& counts);

}  // namespace nqueens::variants
