#include "text/screenshot/finder.hpp"

#include <fmt/format.h>

#include <functional>

#include "nqueens/error.hpp"
#include "text/screenshot/regions.hpp"

namespace nqueens::detail::screenshot {
namespace {

bool are_alike(const Lattice& one, const Lattice& other) {
  const auto is_near = [](double a, double b) { return std::abs(a - b) < 1; };
  return std::ranges::equal(one.lines[0], other.lines[0], is_near) &&
         std::ranges::equal(one.lines[1], other.lines[1], is_near);
}

}  // namespace

std::size_t bytes_of(std::int64_t width, std::int64_t height) {
  if (std::min(width, height) < 1 || width * height > Pixels::max_count) {
    throw Error(fmt::format("a picture of {} x {} pixels is outside the limits of 1 to {} pixels",
                            width, height, Pixels::max_count));
  }
  return 3 * width * height;
}

Sighting find_puzzle(const Pixels& pixels) {
  bool has_found_free = false;  // then the finding is about a likelier board
  int tries_left = 20;
  const auto side_of = [](const Lattice& each) { return each.lines[0].back() - each.lines[0][0]; };
  if (pixels.rgb.size() != bytes_of(pixels.width, pixels.height))
    throw Error("a picture takes three bytes for each pixel");
  const BothContours contours = {Contours(pixels, 0), Contours(pixels, 1)};
  std::vector<Lattice> tried;
  std::string finding = "the picture shows no square grid; it must hold a whole board, upright";
  for (const Frame& frame : frames_in(contours)) {
    const std::optional<Lattice> lattice = lattice_in(frame, contours);
    if (!lattice || std::ranges::any_of(tried, std::bind_front(are_alike, *lattice))) continue;
    const bool is_free = stands_free(*lattice, pixels);
    try {
      if (is_partial(*lattice, contours))
        throw Error("but its lines go on, so it is cut off or not square");
      // Beside a board that cannot be read, a very small one is an example of the rules.
      if (!tried.empty() && lattice->size() <= 5 && side_of(*lattice) < 0.7 * side_of(tried[0]))
        continue;
      if (is_covered(*lattice, contours)) throw Error(kCovered);
      if (tries_left-- == 0) break;
      return {puzzle_on(*lattice, pixels), !is_free};
    } catch (const Error& doubt) {
      if (tried.empty() || (is_free && !has_found_free))
        finding = fmt::format("the picture shows a grid of {0} x {0} squares, {1}", lattice->size(),
                              doubt.what());
    }
    has_found_free |= is_free;
    tried.push_back(*lattice);
  }
  throw Error(finding);
}

}  // namespace nqueens::detail::screenshot
