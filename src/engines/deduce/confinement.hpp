#pragma once

#include <array>
#include <optional>

#include "engines/deduce/patch.hpp"

namespace nqueens::detail::deduce {

/// For each line of one family, the lines of another in which it has a free square.
using Crossings = std::array<LineMask, kLargest>;

/// Lines of the first family, and all those of the second in which they have free squares.
struct Confinement {
  LineMask lines = 0;
  LineMask within = 0;
};

/// For lines of one queen each. Lines that lie within fewer others, if there are any. Otherwise the
/// fewest open lines that lie within as many others, in which some further line has a square to
/// lose.
std::optional<Confinement> find_confinement(const Crossings& crossings, LineMask open);

}  // namespace nqueens::detail::deduce
