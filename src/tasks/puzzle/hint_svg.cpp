#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "nqueens/puzzles/hints.hpp"
#include "nqueens/variants/text.hpp"
#include "text/draw/svg.hpp"

namespace nqueens::puzzles {
namespace {

using namespace detail::text;

constexpr std::string_view kMarkColor = "#b00020";

/// Pales every square but these.
std::string veil_around(const std::vector<Square>& focus, variants::Shape shape) {
  std::vector<Square> others;
  for (int row = 0; row < shape.rows && !focus.empty(); ++row) {
    for (int column = 0; column < shape.columns; ++column) {
      if (std::find(focus.begin(), focus.end(), Square{row, column}) == focus.end())
        others.push_back({row, column});
    }
  }
  return R"(<g opacity=".6">)" + shapes(others, kWholeSquare, "#fff") + "</g>";
}

/// A white disc with a ring, so that a mark stands out on any color.
std::string rings(std::span<const Square> squares) {
  std::string marks;
  for (const auto [row, column] : squares) {
    marks += fmt::format(
        R"(<circle cx="{}.5" cy="{}.53" r=".42" fill="#fff" stroke="{}" stroke-width=".05"/>)",
        column, row, kMarkColor);
  }
  return marks;
}

std::string outlines(std::span<const Square> blocks) {
  if (blocks.empty()) return {};
  return fmt::format(R"(<g stroke="#1d4ed8" stroke-width=".07" stroke-dasharray=".2 .12">{}</g>)",
                     shapes(blocks, "m.12 .12h1.76v1.76h-1.76z", "none"));
}

/// A square's name, such as (row 1, column 2), stays on one line.
std::vector<std::string> wrapped(std::string_view sentence, std::size_t width) {
  std::vector<std::string> lines(1);
  while (!sentence.empty()) {
    const std::size_t start = sentence.starts_with("(row") ? sentence.find(')') : 0;
    const std::string_view word = sentence.substr(0, sentence.find(' ', start));
    if (!lines.back().empty() && lines.back().size() + word.size() > width) lines.emplace_back();
    lines.back().append(word).push_back(' ');
    sentence.remove_prefix(std::min(word.size() + 1, sentence.size()));
  }
  return lines;
}

}  // namespace

std::string to_svg(const variants::Problem& puzzle, const Hints& hints) {
  constexpr std::size_t kLettersInLine = 46;
  check_limits(puzzle, WriteOptions{.format = Format::svg});
  const variants::Shape shape = puzzle.shape();
  const Step step = hints.steps.empty() ? Step{.reason = hints.message} : hints.steps.front();
  std::string marks =
      outlines(step.blocks) + rings(step.exclude) + crosses(step.exclude, kMarkColor);
  if (step.place)
    marks += rings({{*step.place}}) + shapes({{*step.place}}, piece_shape(puzzle), kMarkColor);
  if (hints.mistake) {
    const bool is_queen =
        std::binary_search(puzzle.queens().begin(), puzzle.queens().end(), *hints.mistake);
    const std::vector wrong = {*hints.mistake};
    marks += rings(wrong) + (is_queen ? shapes(wrong, piece_shape(puzzle), kMarkColor)
                                      : crosses(wrong, kMarkColor));
  }
  const double font_size = 1.75 * shape.columns / kLettersInLine;
  double bottom = shape.rows + 0.3 * font_size;
  std::string caption;
  for (const std::string& line : wrapped(step.reason, kLettersInLine)) {
    bottom += 1.3 * font_size;
    caption += fmt::format(R"(<text x=".1" y="{:.2f}">{}</text>)", bottom, as_svg_text(line));
  }
  return document(puzzle, shape.columns, bottom + 0.6 * font_size,
                  fmt::format(R"(<rect width="100%" height="100%" fill="#fff"/>{}{}{}{})"
                              R"(<g font-family="sans-serif" font-size="{:.3f}">{}</g>)",
                              squares_of(puzzle), veil_around(step.focus, shape),
                              queens_of(puzzle, {}), marks, font_size, caption),
                  std::max(40.0, 360.0 / std::max(shape.columns, 1)));
}

}  // namespace nqueens::puzzles
