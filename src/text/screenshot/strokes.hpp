#pragma once

#include <array>
#include <span>
#include <vector>

#include "text/screenshot/color.hpp"

namespace nqueens::detail::screenshot {

/// Pixels along one axis, from `first` up to `end`.
struct Reach {
  int first = 0;
  int end = 0;

  int length() const { return end - first; }
  int overlap(Reach other) const {
    return std::max(0, std::min(end, other.end) - std::max(first, other.first));
  }
};

/// Where the color changes along a straight line, for axis 0 from left to right, and for axis 1
/// from top to bottom. A position is an x for axis 0, and the line's reach is then in y.
class Contours {
 public:
  Contours(const Pixels& pixels, int axis);

  int positions() const { return static_cast<int>(runs_.size()); }
  /// An unbroken piece of a contour.
  struct Run {
    Reach reach;
    float contrast;
  };
  /// Those at this position that overlap the reach.
  std::span<const Run> runs(int position, Reach reach) const;

  struct Stroke {
    int position;
    Reach reach;
  };
  /// The lines that are long enough to be a board's side, with small gaps closed. The picture's own
  /// edges are among them, since a crop may have taken the frame.
  std::vector<Stroke> strokes() const;

 private:
  int length_;
  std::vector<std::vector<Run>> runs_;  // by position
};

using BothContours = std::array<Contours, 2>;

/// The reach of a rectangle on each axis.
using Frame = std::array<Reach, 2>;

/// The near squares that strokes enclose. The largest come first, but those that may be parts of a
/// grid come after all the others.
std::vector<Frame> frames_in(const BothContours& contours);

}  // namespace nqueens::detail::screenshot
