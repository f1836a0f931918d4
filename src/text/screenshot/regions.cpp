// No threshold suits every picture, but a board of size n has n regions. So each clear gap among
// the edges' measures is tried as the line between borders and the rest. A reading counts only if
// it gives n regions and leaves no border inside one.
#include "text/screenshot/regions.hpp"

#include <fmt/format.h>

#include <map>
#include <set>

#include "nqueens/error.hpp"
#include "text/screenshot/cells.hpp"

namespace nqueens::detail::screenshot {
namespace {

constexpr float kSameColor = 7;

using Numbering = std::vector<int>;  // of each square's region

class SeenBoard {
 public:
  SeenBoard(const Lattice& lattice, const Pixels& pixels)
      : lattice_(lattice), pixels_(pixels), size_(lattice.size()) {
    for (int square = 0; square < size_ * size_; ++square) {
      if (!looks_.emplace_back(look_of({square / size_, square % size_}, lattice, pixels)).is_plain)
        throw Error(kCovered);
    }
    for (const Edge& edge : edges_of(size_)) {
      const Color one = look(edge.first).color;
      const Color other = look(edge.second).color;
      contrasts_[edge] = difference(one, other);
      inks_[edge] = ink_on(edge, one, other, lattice, pixels);
    }
  }

  variants::Problem puzzle() const {
    if (lacks_lines()) throw Error(kCovered);
    Measures thicknesses;
    for (const auto& [edge, ink] : inks_) thicknesses[edge] = ink.median;
    auto regions = part_by(thicknesses, 1.15F, 0.1F);
    // Whole lines that are thicker than others are a sudoku's, or come from rounding to pixels.
    if (!regions || is_ruled(*regions)) regions = part_by(contrasts_, 1.4F, 3);
    if (!regions || is_ruled(*regions))
      throw Error(fmt::format("but neither its borders nor its colors make {} regions", size_));
    if (has_margin(*regions)) throw Error("but its outer row and column may be a margin");
    std::vector<Square> queens;
    std::vector<Square> crosses;
    for (int square = 0; square < size_ * size_; ++square) {
      if (looks_[square].mark != Mark::none)
        (looks_[square].mark == Mark::queen ? queens : crosses)
            .push_back({square / size_, square % size_});
    }
    return variants::Problem(size_, {.regions = variants::Regions::lettered(size_, *regions)},
                             queens, crosses);
  }

 private:
  using Measures = std::map<Edge, float>;

  int number(Square square) const { return square.row * size_ + square.column; }
  const CellLook& look(Square square) const { return looks_[number(square)]; }

  /// Whether some squares have no lines around them, though most others within a color have a dark
  /// one.
  bool lacks_lines() const {
    std::vector<int> bare(size_ * size_);
    int clear = 0;
    for (const auto& [edge, ink] : inks_) {
      if (contrasts_.at(edge) > kSameColor) continue;
      clear += ink.is_dark && ink.median > 0.3F ? 1 : -2;
      if (ink.most > 0) continue;
      // A bit for each axis, since rounding to pixels may take a whole line away.
      for (const Square square : {edge.first, edge.second})
        bare[number(square)] |= edge.first.row == edge.second.row ? 1 : 2;
    }
    return clear > 0 && std::ranges::count(bare, 3) > 2;
  }

  /// A margin one square wide on two sides would make a board pass for one of a size more, with a
  /// region of just an outer row and column. A true one has lines inside, or a frame around it.
  bool has_margin(const Numbering& regions) const {
    const int last = size_ - 1;
    for (const Square corner : {Square{0, 0}, {0, last}, {last, 0}, {last, last}}) {
      const auto is_outer = [&](Square square) {
        return square.row == corner.row || square.column == corner.column;
      };
      bool is_region = true;
      int lined = 0;
      float border = 0;
      for (const auto& [edge, ink] : inks_) {
        for (const Square square : {edge.first, edge.second})
          is_region &= is_outer(square) == (regions[number(square)] == regions[number(corner)]);
        lined += is_outer(edge.first) && is_outer(edge.second) && ink.median > 0.15F;
        if (is_outer(edge.first) != is_outer(edge.second))
          border += ink.median / static_cast<float>(2 * last);
      }
      if (!is_region || lined >= size_ / 2) continue;
      const Square beyond{corner.row == 0 ? -1 : size_, corner.column == 0 ? -1 : size_};
      for (const Square outside : {Square{beyond.row, size_ / 2}, {size_ / 2, beyond.column}}) {
        const Square inside{std::clamp(outside.row, 0, last), std::clamp(outside.column, 0, last)};
        const Color around = look_of(outside, lattice_, pixels_).color;
        if (ink_on(std::minmax(outside, inside), around, look(inside).color, lattice_, pixels_)
                .median < border / 3)
          return true;
        if (difference(around, look(inside).color) < 4 && border < 0.3F) return true;
      }
    }
    return false;
  }

  /// A gap is clear if the next measure is `ratio` times the last, and `margin` more.
  std::optional<Numbering> part_by(const Measures& measures, float ratio, float margin) const {
    std::set<float> values;
    for (const auto& [edge, value] : measures) values.insert(value);
    for (auto high = std::next(values.begin()); high != values.end(); ++high) {
      if (*high < *std::prev(high) * ratio + margin) continue;
      const auto is_border = [&](Square one, Square other) {
        return measures.at({one, other}) >= *high;
      };
      const Numbering pieces = pieces_within(size_, is_border);
      const bool has_loose_border = std::ranges::any_of(measures, [&](const auto& entry) {
        const auto [one, other] = entry.first;
        return is_border(one, other) && pieces[number(one)] == pieces[number(other)];
      });
      if (auto regions = has_loose_border ? std::nullopt : joined_by_color(pieces)) return regions;
    }
    return std::nullopt;
  }

  /// A region may be in several pieces, which then have one color, and no others have.
  std::optional<Numbering> joined_by_color(Numbering pieces) const {
    const int count = std::ranges::max(pieces) + 1;
    if (count <= size_) return count == size_ ? std::optional(pieces) : std::nullopt;
    std::vector<Color> colors(count);
    for (int square = 0; square < size_ * size_; ++square) {
      const auto squares = static_cast<float>(std::ranges::count(pieces, pieces[square]));
      for (int channel = 0; channel < 3; ++channel)
        colors[pieces[square]][channel] += looks_[square].color[channel] / squares;
    }
    // Each piece follows the first that has its color.
    Numbering firsts(count);
    for (int piece = 0; piece < count; ++piece) {
      while (difference(colors[firsts[piece]], colors[piece]) > kSameColor) ++firsts[piece];
      for (int earlier = 0; earlier < piece; ++earlier) {
        const bool are_near = difference(colors[earlier], colors[piece]) <= 1.5F * kSameColor;
        if (are_near != (firsts[earlier] == firsts[piece])) return std::nullopt;
      }
    }
    if (std::ssize(std::set(firsts.begin(), firsts.end())) != size_) return std::nullopt;
    Numbering regions = pieces;
    for (int& region : regions) region = firsts[region];
    for (const auto& [one, other] : edges_of(size_)) {
      if (pieces[number(one)] != pieces[number(other)] &&
          regions[number(one)] == regions[number(other)])
        return std::nullopt;
    }
    return regions;
  }

  /// Whether every border runs across the whole board.
  bool is_ruled(const Numbering& regions) const {
    return std::ranges::all_of(edges_of(size_), [&](const Edge& edge) {
      const auto [one, other] = edge;
      const Square step = one.row == other.row ? Square{one.row, 0} : Square{0, one.column};
      const auto at_side = [&](Square square) {
        return regions[number({square.row - step.row, square.column - step.column})];
      };
      return (regions[number(one)] == regions[number(other)]) == (at_side(one) == at_side(other));
    });
  }

  const Lattice& lattice_;
  const Pixels& pixels_;
  int size_;
  std::vector<CellLook> looks_;
  Measures contrasts_;
  std::map<Edge, Ink> inks_;
};

}  // namespace

variants::Problem puzzle_on(const Lattice& lattice, const Pixels& pixels) {
  return SeenBoard(lattice, pixels).puzzle();
}

}  // namespace nqueens::detail::screenshot
