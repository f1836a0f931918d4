#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>

#include "nqueens/puzzles/screenshot.hpp"

// Reading a region puzzle from pixels: find straight strokes, fit a lattice to them, measure its
// cells and the edges between them, and part it into as many regions as it has rows.
namespace nqueens::detail::screenshot {

using puzzles::Pixels;

/// Red, green and blue, from 0 to 255.
using Color = std::array<float, 3>;

/// Past the picture's edge, the nearest pixel stands in.
inline Color color_at(const Pixels& pixels, int x, int y) {
  const std::size_t row = std::clamp(y, 0, pixels.height - 1);
  const std::uint8_t* rgb =
      &pixels.rgb[3 * (row * pixels.width + std::clamp(x, 0, pixels.width - 1))];
  return {static_cast<float>(rgb[0]), static_cast<float>(rgb[1]), static_cast<float>(rgb[2])};
}

/// JPEG keeps this sharp, and blurs the rest of a color.
inline float brightness(Color color) {
  return 0.3F * color[0] + 0.59F * color[1] + 0.11F * color[2];
}

inline float difference(Color one, Color other) {
  return std::max(
      {std::abs(one[0] - other[0]), std::abs(one[1] - other[1]), std::abs(one[2] - other[2])});
}

/// What a picture of this size takes. Throws Error past the limit of Pixels.
std::size_t bytes_of(std::int64_t width, std::int64_t height);

}  // namespace nqueens::detail::screenshot
