#pragma once

#include "nqueens/board.hpp"

namespace nqueens::detail {

/// Whether a solution is the lexicographically first of its rotations and reflections. Its size
/// must be at most 32.
bool is_first_of_class(PlacementView solution);

}  // namespace nqueens::detail
