#pragma once

#include "text/screenshot/lattice.hpp"

namespace nqueens::detail::screenshot {

inline constexpr const char* kCovered = "but something covers a part of it";

/// The regions and marks of a lattice's squares. Throws Error with any doubt, as the end of a
/// sentence about the lattice.
variants::Problem puzzle_on(const Lattice& lattice, const Pixels& pixels);

}  // namespace nqueens::detail::screenshot
