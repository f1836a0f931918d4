#pragma once

#include "nqueens/puzzles/screenshot.hpp"

namespace nqueens::detail::screenshot {

struct Sighting {
  variants::Problem puzzle;
  bool may_be_cut_off;
};

/// The largest board that reads beyond doubt, with its marks. Throws Error, saying what was found.
Sighting find_puzzle(const puzzles::Pixels& pixels);

}  // namespace nqueens::detail::screenshot
