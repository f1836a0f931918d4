#pragma once

#include <cstdint>
#include <span>

#include "nqueens/variants/problem.hpp"

namespace nqueens::puzzles {

/// A picture, row by row from the top, with a byte each for red, green and blue.
struct Pixels {
  static constexpr std::int64_t max_count = 50'000'000;

  int width = 0;
  int height = 0;
  std::span<const std::uint8_t> rgb{};
};

/// The region puzzle of a screenshot, with the player's queens and crosses. It has one star in each
/// line, since a picture does not say. Throws Error, saying what was found, if there is no board or
/// it is in doubt. A variants::RegionsReader does the same for the bytes of a PNG or JPEG file.
variants::Problem read_screenshot(const Pixels& pixels);

}  // namespace nqueens::puzzles
