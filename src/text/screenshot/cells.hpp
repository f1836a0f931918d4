#pragma once

#include "model/borders.hpp"
#include "text/screenshot/lattice.hpp"

namespace nqueens::detail::screenshot {

enum class Mark { none, cross, queen };

/// What the pixels show of one square.
struct CellLook {
  Color color;    ///< of its background
  bool is_plain;  ///< enough of it has that color
  Mark mark;
};

CellLook look_of(Square square, const Lattice& lattice, const Pixels& pixels);

/// Over several cuts across an edge.
struct Ink {
  float median;  ///< which leaves out the tips of marks
  float most;    ///< which finds a dashed line
  bool is_dark;
};

/// How thick the line between two squares of these colors is: the sum across it of how far each
/// pixel is on the way from the square's brightness to black or white.
Ink ink_on(const Edge& edge, Color one, Color other, const Lattice& lattice, const Pixels& pixels);

}  // namespace nqueens::detail::screenshot
