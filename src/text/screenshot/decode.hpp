#pragma once

#include <cstdint>
#include <iosfwd>
#include <vector>

#include "nqueens/puzzles/screenshot.hpp"

namespace nqueens::detail::screenshot {

struct Image {
  /// Throws Error past the limit of Pixels, before it takes any memory.
  Image(std::int64_t width, std::int64_t height);

  puzzles::Pixels pixels() const { return {width, height, rgb}; }

  int width;
  int height;
  std::vector<std::uint8_t> rgb;
};

/// Whether the next bytes are those of a PNG or JPEG file. It takes none.
bool starts_picture(std::istream& input);

/// Reads to the end. What is transparent turns white. Throws Error for a damaged file.
Image decode(std::istream& input);

}  // namespace nqueens::detail::screenshot
