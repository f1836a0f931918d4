#pragma once

#include "nqueens/board.hpp"

namespace nqueens::detail {

/// The eight symmetries are numbered by the combinations of these three.
enum Symmetry { kMirror = 1, kFlip = 2, kTranspose = 4, kSymmetries = 8 };

Placement image_under(int symmetry, PlacementView solution);

/// Whether a solution is the lexicographically first of its rotations and reflections. Its size
/// must be at most 32.
bool is_first_of_class(PlacementView solution);

}  // namespace nqueens::detail
