#pragma once

#include <optional>

#include "text/screenshot/strokes.hpp"

namespace nqueens::detail::screenshot {

/// The lines of a board, its outer ones too, on each axis.
struct Lattice {
  int size() const { return static_cast<int>(lines[0].size()) - 1; }
  /// The pixel that is this share of a cell past a line.
  int pixel_at(int axis, int line, double share) const {
    const std::vector<double>& at = lines[axis];
    const int cell = std::clamp(line, 0, size() - 1);
    return static_cast<int>(
        std::lround(at[cell] + (line - cell + share) * (at[cell + 1] - at[cell])));
  }

  std::array<std::vector<double>, 2> lines;
};

/// The one with the fewest lines that accounts for the contours within the frame.
std::optional<Lattice> lattice_in(const Frame& frame, const BothContours& contours);

/// Whether its lines plainly go on past one of its sides.
bool is_partial(const Lattice& lattice, const BothContours& contours);

/// Whether a contour runs through its cells, as the side of a dialog does.
bool is_covered(const Lattice& lattice, const BothContours& contours);

/// Whether there is one color all along the outside of each side. If not, the picture may end there
/// before the board does.
bool stands_free(const Lattice& lattice, const Pixels& pixels);

}  // namespace nqueens::detail::screenshot
