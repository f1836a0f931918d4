#include "text/screenshot/strokes.hpp"

#include <cstdlib>
#include <functional>
#include <iterator>
#include <tuple>
#include <utility>

namespace nqueens::detail::screenshot {
namespace {

using Stroke = Contours::Stroke;

/// Of 255. JPEG's noise mostly stays below it.
constexpr int kFaintestContour = 14;
// In pixels.
constexpr int kShortestRun = 6;
constexpr int kShortestSide = 40;
constexpr int kSamePosition = 3;
/// These bound the time for a picture full of lines.
constexpr std::size_t kMostStrokes = 250;
constexpr std::size_t kMostFrames = 1500;

bool spans(const Stroke& stroke, Reach side) {
  return 5 * stroke.reach.overlap(side) >= 4 * side.length();
}

/// At how many of its ends it goes on past a frame's side.
int overshoots(const Stroke& stroke, Reach side, int positions) {
  if (stroke.position == 0 || stroke.position == positions - 1) return 0;
  const int slack = kSamePosition + side.length() / 20;
  return (stroke.reach.first < side.first - slack) + (stroke.reach.end > side.end + slack);
}

}  // namespace

Contours::Contours(const Pixels& pixels, int axis)
    : length_(axis == 0 ? pixels.height : pixels.width),
      runs_(axis == 0 ? pixels.width : pixels.height) {
  // The run that is open at each position, with the sum of its contrasts.
  std::vector<std::pair<int, int>> open(runs_.size());
  const auto close = [&](int position, int end) {
    const auto [length, sum] = std::exchange(open[position], {});
    if (length >= kShortestRun)
      runs_[position].push_back(
          {{end - length, end}, static_cast<float>(sum) / static_cast<float>(length)});
  };
  const std::size_t row_bytes = std::size_t{3} * pixels.width;
  const std::size_t step = axis == 0 ? 3 : row_bytes;
  for (int y = axis; y < pixels.height - axis; ++y) {
    const std::uint8_t* pixel = &pixels.rgb[y * row_bytes + (axis == 0 ? 3 : 0)];
    for (int x = 1 - axis; x < pixels.width - 1 + axis; ++x, pixel += 3) {
      int contrast = 0;
      for (const std::uint8_t* byte : {pixel, pixel + 1, pixel + 2})
        contrast = std::max(contrast, std::abs(byte[step] - *(byte - step)));
      auto& [length, sum] = open[axis == 0 ? x : y];
      if (contrast >= kFaintestContour) {
        ++length;
        sum += contrast;
      } else if (length > 0) {
        close(axis == 0 ? x : y, axis == 0 ? y : x);
      }
    }
  }
  for (int position = 0; position < positions(); ++position) close(position, length_);
}

std::span<const Contours::Run> Contours::runs(int position, Reach reach) const {
  if (position < 0 || position >= positions()) return {};
  const std::vector<Run>& all = runs_[position];
  const auto first = std::partition_point(
      all.begin(), all.end(), [&](const Run& run) { return run.reach.end <= reach.first; });
  return {first, std::partition_point(first, all.end(),
                                      [&](const Run& run) { return run.reach.first < reach.end; })};
}

std::vector<Stroke> Contours::strokes() const {
  std::vector<Stroke> all;
  for (int position = 0; position < positions(); ++position) {
    // Tiles with round corners leave gaps of up to half their straight part.
    Reach stroke{};
    int last_length = 0;
    for (const Run& run : runs_[position]) {
      const int gap = run.reach.first - stroke.end;
      if (last_length == 0 ||
          gap > kShortestRun + std::min(last_length, run.reach.length()) * 2 / 3) {
        all.push_back({position, std::exchange(stroke, run.reach)});
      }
      stroke.end = run.reach.end;
      last_length = run.reach.length();
    }
    all.push_back({position, stroke});
  }
  std::erase_if(all, [](const Stroke& stroke) { return stroke.reach.length() < kShortestSide; });
  std::ranges::stable_sort(all, std::greater(),
                           [](const Stroke& each) { return each.reach.length(); });
  std::vector<Stroke> kept = {{0, {0, length_}}, {positions() - 1, {0, length_}}};
  for (const Stroke& stroke : all) {
    const auto is_same = [&](const Stroke& other) {
      return std::abs(other.position - stroke.position) <= kSamePosition &&
             spans(other, stroke.reach);
    };
    if (kept.size() < kMostStrokes && std::ranges::none_of(kept, is_same)) kept.push_back(stroke);
  }
  std::ranges::stable_sort(kept, {}, &Stroke::position);
  return kept;
}

std::vector<Frame> frames_in(const BothContours& contours) {
  const std::vector<Stroke> upright = contours[0].strokes();
  const std::vector<Stroke> level = contours[1].strokes();
  std::vector<std::tuple<bool, int, Frame>> found;
  for (auto left = upright.begin(); left != upright.end(); ++left) {
    for (auto right = left + 1; right != upright.end(); ++right) {
      const Reach across{left->position, right->position + 1};
      const int side = across.length();
      if (side < kShortestSide || 3 * left->reach.overlap(right->reach) < 2 * side) continue;
      std::vector<Stroke> crossing;
      std::ranges::copy_if(level, std::back_inserter(crossing),
                           [&](const Stroke& each) { return spans(each, across); });
      for (const Stroke& top : crossing) {
        auto bottom = std::ranges::lower_bound(crossing, top.position + side - side / 10, {},
                                               &Stroke::position);
        for (; bottom != crossing.end() && bottom->position <= top.position + side + side / 10;
             ++bottom) {
          const Reach down{top.position, bottom->position + 1};
          if (!spans(*left, down) || !spans(*right, down)) continue;
          int ends = 0;
          for (const Stroke& stroke : {*left, *right})
            ends += overshoots(stroke, down, contours[0].positions());
          for (const Stroke& stroke : {top, *bottom})
            ends += overshoots(stroke, across, contours[1].positions());
          if (ends <= 4) found.emplace_back(ends > 2, -side * down.length(), Frame{across, down});
        }
      }
    }
  }
  std::ranges::stable_sort(
      found, {}, [](const auto& each) { return std::pair(std::get<0>(each), std::get<1>(each)); });
  std::vector<Frame> frames(std::min(found.size(), kMostFrames));
  for (std::size_t i = 0; i < frames.size(); ++i) frames[i] = std::get<Frame>(found[i]);
  return frames;
}

}  // namespace nqueens::detail::screenshot
