#pragma once

#include "nqueens/board.hpp"

namespace nqueens::detail {

/// The lexicographically first of a solution's rotations and reflections.
Placement first_of_class(PlacementView solution);

/// Whether first_of_class() would return the solution itself. Allocates nothing up to size 32.
bool is_first_of_class(PlacementView solution);

}  // namespace nqueens::detail
