#include "text/screenshot/lattice.hpp"

#include <functional>
#include <numeric>
#include <utility>

namespace nqueens::detail::screenshot {
namespace {

constexpr int kSmallestBoard = 4;
constexpr int kSmallestCell = 8;  // pixels
/// How far from a line its contours lie, as a share of a cell.
constexpr double kLineWidth = 0.2;

/// The contours at each position of one axis, summed across a frame. Those that are short for a
/// cell belong to marks, so the sums depend on the size.
class Profile {
 public:
  Profile(const Contours& contours, Reach positions, Reach across)
      : reach_(positions), sums_(positions.length()) {
    constexpr double kShortestLine = 0.45;  // cells
    for (int at = 0; at < positions.length(); ++at) {
      for (const Contours::Run& run : contours.runs(positions.first + at, across)) {
        const int length = run.reach.overlap(across);
        const auto size =
            static_cast<std::size_t>(std::ceil(kShortestLine * across.length() / length));
        if (size < by_size_.size()) by_size_[size].emplace_back(at, 1.0 * run.contrast * length);
      }
    }
  }

  /// The lines of `size` cells, if nearly all contours lie on them, and most of them have some. The
  /// size must grow from call to call.
  std::optional<std::vector<double>> lines_of(int size) {
    for (; added_ <= size; ++added_) {
      for (const auto& [at, weight] : by_size_[added_]) sums_[at] += weight;
    }
    double pitch = (reach_.length() - 1.0) / size;
    double first = 0;
    // JPEG leaves faint contours anywhere.
    const double faintest = std::accumulate(sums_.begin(), sums_.end(), 0.0) / size / 25;
    // A frame may be thick or cut off, so the inner lines say better where the outer ones are.
    std::vector<std::optional<double>> centers(size + 1);
    for (int round = 0; round < 2; ++round) {
      std::array<double, 5> sums{};  // for the least squares of center = first + line * pitch
      for (int line = 1; line < size; ++line) {
        const auto center = centers[line] = center_near(first + line * pitch, pitch, faintest);
        if (!center) continue;
        const std::array<double, 5> terms = {1, 1.0 * line, 1.0 * line * line, *center,
                                             line * *center};
        std::ranges::transform(sums, terms, sums.begin(), std::plus());
      }
      const auto [count, lines, squares, positions, products] = sums;
      if (count < 2 || count < 0.55 * (size - 1)) return std::nullopt;
      pitch = (count * products - lines * positions) / (count * squares - lines * lines);
      first = (positions - pitch * lines) / count;
    }
    if (std::abs(first) > 2 + pitch / 4 ||
        std::abs(first + size * pitch - reach_.length()) > 2 + pitch / 4)
      return std::nullopt;
    double on_lines = 0;
    double all = 0;
    for (int at = static_cast<int>(pitch / 2); at < reach_.length() - pitch / 2; ++at) {
      all += sums_[at];
      if (std::abs(std::remainder(at - first, pitch)) <= 1 + 0.6 * kLineWidth * pitch)
        on_lines += sums_[at];
    }
    if (on_lines < 0.75 * all) return std::nullopt;
    std::vector<double> lines;
    for (int line = 0; line <= size; ++line)
      lines.push_back(reach_.first + centers[line].value_or(first + line * pitch));
    return lines;
  }

 private:
  std::optional<double> center_near(double position, double pitch, double faintest) const {
    const double width = 1 + kLineWidth * pitch;
    double weight = 0;
    double moment = 0;
    for (int at = std::max(0, static_cast<int>(std::ceil(position - width)));
         at <= position + width && at < reach_.length(); ++at) {
      weight += sums_[at];
      moment += sums_[at] * static_cast<double>(at);
    }
    return weight > faintest ? std::optional(moment / weight) : std::nullopt;
  }

  Reach reach_;
  std::vector<double> sums_;
  // Each run's position and weight, under the smallest size for which it is long enough.
  std::array<std::vector<std::pair<int, double>>, variants::Regions::max_size + 1> by_size_;
  int added_ = 0;
};

/// Whether a contour runs along nearly all of a reach, beside one of the lattice's lines.
bool has_contour(const Contours& contours, const Lattice& lattice, int axis, int line,
                 Reach reach) {
  const int last = lattice.pixel_at(axis, line, kLineWidth);
  for (int position = lattice.pixel_at(axis, line, -kLineWidth); position <= last; ++position) {
    for (const Contours::Run& run : contours.runs(position, reach)) {
      if (10 * run.reach.overlap(reach) >= 9 * reach.length()) return true;
    }
  }
  return false;
}

}  // namespace

std::optional<Lattice> lattice_in(const Frame& frame, const BothContours& contours) {
  Profile across(contours[0], frame[0], frame[1]);
  Profile down(contours[1], frame[1], frame[0]);
  const int largest = std::min(variants::Regions::max_size, frame[0].length() / kSmallestCell);
  for (int size = kSmallestBoard; size <= largest; ++size) {
    const auto columns = across.lines_of(size);
    if (const auto rows = columns ? down.lines_of(size) : std::nullopt; columns && rows)
      return Lattice{{*columns, *rows}};
  }
  return std::nullopt;
}

bool is_partial(const Lattice& lattice, const BothContours& contours) {
  const int size = lattice.size();
  for (const int axis : {0, 1}) {
    const Reach picture{0, contours[axis].positions()};
    for (const auto& [side, outward] : {std::pair(0, -1.0), {size, 1.0}}) {
      const auto reach_of = [&, side = side, outward = outward](double near, double far) {
        const auto [first, end] = std::minmax({lattice.pixel_at(axis, side, outward * near),
                                               lattice.pixel_at(axis, side, outward * far)});
        return Reach{std::max(first, picture.first), std::min(end, picture.end)};
      };
      const Reach outside = reach_of(kLineWidth, 0.7);
      if (2 * outside.length() <= reach_of(-0.7, -0.2).length()) continue;
      int reaching = 0;
      int going_on = 0;
      for (int line = 0; line <= size; ++line) {
        reaching += has_contour(contours[1 - axis], lattice, 1 - axis, line, reach_of(-0.7, -0.3));
        going_on += has_contour(contours[1 - axis], lattice, 1 - axis, line, outside);
      }
      if (going_on > 2 && 2 * going_on >= reaching) return true;
    }
  }
  return false;
}

bool is_covered(const Lattice& lattice, const BothContours& contours) {
  constexpr float kClearContour = 30;
  const int size = lattice.size();
  for (const int axis : {0, 1}) {
    const Reach board{lattice.pixel_at(1 - axis, 0, 0), lattice.pixel_at(1 - axis, size, 0)};
    for (int cell = 0; cell < size; ++cell) {
      const int last = lattice.pixel_at(axis, cell, 1 - kLineWidth) - 3;
      for (int position = lattice.pixel_at(axis, cell, kLineWidth) + 3; position <= last;
           ++position) {
        for (const Contours::Run& run : contours[axis].runs(position, board)) {
          // A shorter one may be a mark, drawn out by JPEG's ringing.
          if (run.contrast > kClearContour && run.reach.overlap(board) * size > 2 * board.length())
            return true;
        }
      }
    }
  }
  return false;
}

bool stands_free(const Lattice& lattice, const Pixels& pixels) {
  constexpr float kSameSurround = 48;
  const int size = lattice.size();
  const auto is_even = [&](int axis, int side, double share) {
    const int at = lattice.pixel_at(axis, side, side == 0 ? -share : share);
    const auto color = [&](int along) {
      return axis == 0 ? color_at(pixels, at, along) : color_at(pixels, along, at);
    };
    const int first = lattice.pixel_at(1 - axis, 0, 0.5);
    for (int along = first; along < lattice.pixel_at(1 - axis, size, -0.5); ++along) {
      if (difference(color(along), color(first)) > kSameSurround) return false;
    }
    return true;
  };
  for (const int axis : {0, 1}) {
    for (const int side : {0, size}) {
      if (!is_even(axis, side, kLineWidth) && !is_even(axis, side, kLineWidth / 2)) return false;
    }
  }
  return true;
}

}  // namespace nqueens::detail::screenshot
