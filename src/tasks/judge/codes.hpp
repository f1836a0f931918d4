#pragma once

#include <compare>
#include <cstdint>
#include <vector>

#include "nqueens/control.hpp"
#include "nqueens/variants/problem.hpp"

namespace nqueens::detail::judge {

/// A solution as one number. Codes sort as their solutions do.
struct Code {
  std::uint64_t high = 0;
  std::uint64_t low = 0;

  friend auto operator<=>(const Code&, const Code&) = default;
};

/// Codes the solutions of a problem of up to 32 rows and columns. Each row is a digit: the place of
/// its column among those that are left, or one past them all if the row is empty.
/// Several stars in a row would take too many bits, so there a code is the place among all
/// solutions.
class Coder {
 public:
  explicit Coder(const variants::Problem& problem);

  /// Must come before the first code. Throws Error if the solutions cannot all have one, and
  /// Stopped if the control ends it.
  void prepare(const variants::Problem& problem, const Control& control);

  Code code_of(PlacementView columns) const;
  Placement placement_of(Code code) const;

 private:
  /// How many values a row's digit can have.
  int radix(int row) const;

  variants::Shape shape_;
  int empty_rows_;
  std::vector<Placement> star_solutions_;
};

}  // namespace nqueens::detail::judge
