#include "text/screenshot/cells.hpp"

#include <complex>
#include <functional>

namespace nqueens::detail::screenshot {
namespace {

// Places in a cell are measured from its center, in cells. The ring is inside any border, and
// outside most of any mark.
constexpr double kRingStart = 0.26;
constexpr double kRingEnd = 0.36;
constexpr double kMarkRadius = 0.33;
/// Samples across a cell, however large it is.
constexpr int kSamples = 45;

struct Sample {
  std::complex<double> place;
  Color color;
};

std::vector<Sample> samples_of(Square square, const Lattice& lattice, const Pixels& pixels) {
  constexpr int kFarthest = static_cast<int>(kRingEnd * kSamples);
  constexpr int kSide = 2 * kFarthest + 1;
  const auto place = [](int step) { return 1.0 * (step - kFarthest) / kSamples; };
  std::array<int, kSide> xs{};
  for (int across = 0; across < kSide; ++across)
    xs[across] = lattice.pixel_at(0, square.column, 0.5 + place(across));
  std::vector<Sample> samples;
  samples.reserve(kSide * kSide);
  for (int down = 0; down < kSide; ++down) {
    const int y = lattice.pixel_at(1, square.row, 0.5 + place(down));
    for (int across = 0; across < kSide; ++across)
      samples.push_back({{place(across), place(down)}, color_at(pixels, xs[across], y)});
  }
  return samples;
}

/// The mean of the colors that are near the one that most are near, and their share.
std::pair<Color, double> commonest_of(const std::vector<Color>& colors) {
  constexpr float kNear = 16;
  constexpr std::size_t kTried = 13;
  std::pair<Color, double> best{};
  for (std::size_t tried = 0; tried < colors.size() && best.second < 0.8;
       tried += colors.size() / kTried) {
    Color sum{};
    float near = 0;
    for (const Color& color : colors) {
      if (difference(color, colors[tried]) > kNear) continue;
      std::ranges::transform(sum, color, sum.begin(), std::plus());
      ++near;
    }
    const double share = near / static_cast<double>(colors.size());
    if (share > best.second) best = {{sum[0] / near, sum[1] / near, sum[2] / near}, share};
  }
  return best;
}

/// A mark is what stands out around the center. A small one is a cross or a dot, and so is a large
/// one that lies along the diagonals. `pixel` is the width of one, which blurs it.
Mark mark_among(const std::vector<Sample>& samples, Color background, double pixel) {
  constexpr float kFaintest = 28;
  constexpr double kLargestDot = 0.16;  // its radius
  const auto is_inside = [](const Sample& sample) {
    return std::norm(sample.place) <= kMarkRadius * kMarkRadius;
  };
  float strongest = 0;
  for (const Sample& sample : samples) {
    if (std::norm(sample.place) < kRingStart * kRingStart)
      strongest = std::max(strongest, difference(sample.color, background));
  }
  if (strongest < kFaintest) return Mark::none;
  std::vector<std::complex<double>> places;
  std::complex<double> center;
  for (const Sample& sample : samples) {
    if (is_inside(sample) &&
        difference(sample.color, background) >= std::max(0.7F * kFaintest, strongest / 3))
      center += places.emplace_back(sample.place);
  }
  center /= static_cast<double>(places.size());
  if (places.size() < 4 || std::abs(center) > 0.16) return Mark::none;  // a pointer, or a label
  double spread = 0;
  double on_diagonals = 0;
  for (const std::complex<double> place : places) {
    const std::complex<double> square = (place - center) * (place - center);
    spread += std::abs(square);
    if (square != 0.0) on_diagonals -= (square * square).real() / std::abs(square);
  }
  const auto far = std::ranges::count_if(
      places, [&](auto place) { return std::abs(place - center) > kLargestDot + pixel / 2; });
  const bool is_small = 20 * far <= std::ssize(places);
  return is_small || on_diagonals > 0.55 * spread ? Mark::cross : Mark::queen;
}

}  // namespace

CellLook look_of(Square square, const Lattice& lattice, const Pixels& pixels) {
  const std::vector<Sample> samples = samples_of(square, lattice, pixels);
  std::vector<Color> ring;
  for (const auto& [place, color] : samples) {
    if (std::max(std::abs(place.real()), std::abs(place.imag())) >= kRingStart)
      ring.push_back(color);
  }
  const auto [color, share] = commonest_of(ring);
  const double pixel = 1.0 / (lattice.lines[0][1] - lattice.lines[0][0]);
  return {color, share >= 0.4, mark_among(samples, color, pixel)};
}

Ink ink_on(const Edge& edge, Color one, Color other, const Lattice& lattice, const Pixels& pixels) {
  constexpr int kCuts = 9;
  constexpr float kNoise = 12;
  const int axis = edge.first.row == edge.second.row ? 0 : 1;
  const int line = axis == 0 ? edge.second.column : edge.second.row;
  const int cell = axis == 0 ? edge.second.row : edge.second.column;
  const float low = std::min(brightness(one), brightness(other));
  const float high = std::max(brightness(one), brightness(other));
  std::array<float, kCuts> inks{};
  int dark_cuts = 0;
  for (int cut = 0; cut < kCuts; ++cut) {
    const int along = lattice.pixel_at(1 - axis, cell, 0.25 + 0.5 * cut / (kCuts - 1));
    float dark = 0;
    float light = 0;
    for (int at = lattice.pixel_at(axis, line, -0.2); at <= lattice.pixel_at(axis, line, 0.2);
         ++at) {
      const float here =
          brightness(axis == 0 ? color_at(pixels, at, along) : color_at(pixels, along, at));
      const float beyond = here < low ? low - here : std::min(high - here, 0.0F);
      if (std::abs(beyond) < kNoise) continue;
      dark += beyond / std::max(low, 64.0F);
      light -= beyond / std::max(255 - high, 64.0F);
    }
    inks[cut] = std::max(dark, light);
    dark_cuts += dark > light;
  }
  std::ranges::sort(inks);
  return {inks[kCuts / 2], inks.back(), 2 * dark_cuts > kCuts};
}

}  // namespace nqueens::detail::screenshot
