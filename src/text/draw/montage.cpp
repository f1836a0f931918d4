#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <tuple>
#include <utility>

#include "nqueens/write.hpp"
#include "text/draw/svg.hpp"

namespace nqueens {
namespace {

constexpr int kGap = 32;  // pixels

/// An attribute of a picture's root, which comes before any other of its name.
int pixels_in(std::string_view picture, std::string_view attribute) {
  picture.remove_prefix(std::min(picture.find(attribute), picture.size() - attribute.size()));
  int pixels = 0;
  std::from_chars(picture.data() + attribute.size(), picture.data() + picture.size(), pixels);
  return pixels;
}

}  // namespace

std::string join_pictures(std::span<const std::string_view> pictures) {
  if (pictures.size() == 1 && pictures[0].starts_with("<svg")) return std::string(pictures[0]);
  const auto across = static_cast<std::size_t>(std::ceil(std::sqrt(pictures.size())));
  std::string content;
  int width = 0;
  int height = 0;
  for (int x = 0, y = 0; const std::string_view& picture : pictures) {
    if (&picture != pictures.data() && (&picture - pictures.data()) % across == 0)
      std::tie(x, y) = std::pair(0, height + kGap);
    const std::string tile =
        picture.starts_with("<svg")
            ? std::string(picture)
            : fmt::format(
                  R"(<svg width="{}" height="40"><text y="28" font-family="sans-serif" font-size="24">{}</text></svg>)",
                  20 * picture.size(), detail::text::as_svg_text(picture));
    content += fmt::format("\n<g transform=\"translate({} {})\">{}</g>", x, y, tile);
    x += pixels_in(tile, " width=\"");
    width = std::max(width, std::exchange(x, x + kGap));
    height = std::max(height, y + pixels_in(tile, " height=\""));
  }
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}">{2}</svg>)",
      width, height, content);
}

}  // namespace nqueens
