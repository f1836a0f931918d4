#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <vector>

#include "model/borders.hpp"
#include "nqueens/utf8.hpp"
#include "text/draw/svg.hpp"

namespace nqueens::detail::text {
namespace {

/// Six hues, and then a second shade of each. Only the two shades of one hue are alike. Eight of
/// the colors are Paul Tol's "light" scheme, which is made for dark text.
constexpr int kHues = 6;
constexpr std::array<std::string_view, 2 * kHues> kRegionColors = {
    "#77aadd", "#ee8866", "#44bb99", "#dddddd", "#bbcc33", "#bb88dd",
    "#99ddff", "#ffaabb", "#88eeaa", "#aaaaaa", "#eedd88", "#ee99ff"};

std::vector<Edge> borders_of(const variants::Regions& regions) {
  std::vector<Edge> borders = edges_of(regions.size());
  std::erase_if(borders, [&](const Edge& edge) {
    return regions.region_of(edge.first) == regions.region_of(edge.second);
  });
  return borders;
}

/// Gives each region the least used color whose hue no neighbor has. On a map of connected regions
/// one always has at most five neighbors. It is colored last, and so on back, so a hue is left.
std::vector<int> colors_of(const variants::Regions& regions) {
  const int size = regions.size();
  std::vector<std::uint32_t> neighbors(size);
  for (const auto& [one, other] : borders_of(regions)) {
    neighbors[regions.region_of(one)] |= 1U << regions.region_of(other);
    neighbors[regions.region_of(other)] |= 1U << regions.region_of(one);
  }
  std::vector<int> order;
  for (std::uint32_t left = ~0U >> (32 - size); left != 0; left ^= 1U << order.back()) {
    const auto degree = [&](int region) {
      return (left >> region & 1) != 0 ? std::popcount(neighbors[region] & left) : size;
    };
    int fewest = 0;
    for (int region = 1; region < size; ++region)
      fewest = degree(region) < degree(fewest) ? region : fewest;
    order.push_back(fewest);
  }
  std::vector<int> colors(size, -1);
  std::array<int, kRegionColors.size()> uses{};
  for (; !order.empty(); order.pop_back()) {
    auto costs = uses;
    for (int other = 0; other < size; ++other) {
      if ((neighbors[order.back()] >> other & 1) == 0 || colors[other] < 0) continue;
      costs[colors[other]] += size * size;
      costs[(colors[other] + kHues) % costs.size()] += size;
    }
    ++uses[colors[order.back()] =
               static_cast<int>(std::ranges::min_element(costs) - costs.begin())];
  }
  return colors;
}

}  // namespace

std::string squares_of(const variants::Regions& regions, Medium medium) {
  const int size = regions.size();
  const bool has_labels = medium == Medium::screen || !regions.are_connected();
  std::vector<std::vector<Square>> squares(size);
  std::string labels;
  for (int row = 0; row < size; ++row) {
    for (int column = 0; column < size; ++column) {
      const int region = regions.region_of({row, column});
      squares[region].push_back({row, column});
      if (!has_labels) continue;
      const auto characters =
          static_cast<double>(split_into_characters(regions.label(region)).size());
      labels +=
          fmt::format(R"(<text x="{}.08" y="{}.27" font-size="{:.2f}">{}</text>)", column, row,
                      std::min(0.22, 1.3 / characters), as_svg_text(regions.label(region)));
    }
  }
  const std::vector<int> colors = colors_of(regions);
  std::string picture;
  std::string grid;
  for (int index = 0; index < size; ++index) {
    picture += shapes(squares[index], kWholeSquare, kRegionColors[colors[index]]);
    grid += fmt::format("M0 {0}h{1}M{0} 0v{1}", index, size);
  }
  // Paler colors stay light in black and white, so that a pencil shows on them.
  if (medium == Medium::paper) picture = R"(<g fill-opacity=".65">)" + picture + "</g>";
  std::string borders = fmt::format("M.04 .04H{0}V{0}H.04z", size - 0.04);
  for (const auto& [square, next] : borders_of(regions))
    borders += fmt::format("M{} {}{}", next.column, next.row, next.row == square.row ? "v1" : "h1");
  // The inner svg element cuts the ends of the borders off at the edge.
  return picture +
         fmt::format(
             R"(<svg width="{0}" height="{0}" fill="none" stroke="#111827"><path stroke-width=".015" opacity=".5" d="{1}"/>)"
             R"(<path stroke-width="{4}" stroke-linecap="square" d="{2}"/></svg>)"
             R"(<g font-family="sans-serif" fill="#111827" opacity=".75">{3}</g>)",
             size, grid, borders, labels, medium == Medium::paper ? ".1" : ".08");
}

}  // namespace nqueens::detail::text
