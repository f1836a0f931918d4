#include "text/draw/svg.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "nqueens/error.hpp"

namespace nqueens::detail::text {
namespace {

int longer_side(const variants::Problem& board) {
  return std::max(board.shape().rows, board.shape().columns);
}

}  // namespace

std::string_view piece_shape(const variants::Problem& board) {
  return board.rules().stars > 1
             ? "m.5 .16 .1 .25 .26 .02-.2 .17 .06 .26-.22-.14-.22 .14 .06-.26-.2-.17 .26-.02z"
             : "m.22 .82h.56v-.12l.1-.42-.23 .22-.15-.34-.15 .34-.23-.22 .1 .42z";
}

std::string shapes(std::span<const Square> squares, std::string_view shape,
                   std::string_view color) {
  if (squares.empty()) return {};
  std::string path;
  for (const auto [row, column] : squares) path += fmt::format("M{} {}{}", column, row, shape);
  return fmt::format(R"(<path fill="{}" d="{}"/>)", color, path);
}

std::string as_svg_text(std::string_view text) {
  std::string escaped;
  for (const char byte : text) {
    escaped += byte == '<'   ? "&lt;"
               : byte == '>' ? "&gt;"
               : byte == '&' ? "&amp;"
                             : std::string(1, byte);
  }
  return escaped;
}

std::string crosses(std::span<const Square> squares, std::string_view color) {
  if (squares.empty()) return {};
  return fmt::format(R"(<g stroke="{}" stroke-width=".07" stroke-linecap="round">{}</g>)", color,
                     shapes(squares, "m.35 .38l.3 .3m0-.3l-.3 .3", "none"));
}

std::string squares_of(const variants::Problem& board, Medium medium) {
  if (const auto& regions = board.rules().regions) {
    return squares_of(*regions, medium) + crosses(board.blocked(), "#374151");
  }
  const auto [rows, columns] = board.shape();
  // Where a stripe across meets a stripe down, the even-odd rule leaves the square light.
  std::string stripes;
  for (int line = 1; line < longer_side(board); line += 2) {
    if (line < rows) stripes += fmt::format("M0 {}h{}v1H0z", line, columns);
    if (line < columns) stripes += fmt::format("M{} 0v{}h1V0z", line, rows);
  }
  return fmt::format(R"(<rect width="{}" height="{}" fill="#f0d9b5"/>)"
                     R"(<path fill="#c49a6c" fill-rule="evenodd" d="{}"/>{})",
                     columns, rows, stripes, shapes(board.blocked(), kWholeSquare, "#6b7280"));
}

std::string queens_of(const variants::Problem& board, PlacementView solution) {
  std::vector<Square> added;
  for (int entry = 0; entry < std::ssize(solution); ++entry) {
    const Square queen{entry / board.rules().stars, solution[entry]};
    if (queen.column != variants::no_queen &&
        !std::binary_search(board.queens().begin(), board.queens().end(), queen)) {
      added.push_back(queen);
    }
  }
  return shapes(added, piece_shape(board), "#111827") +
         shapes(board.queens(), piece_shape(board), "#1d4ed8");
}

std::string document(const variants::Problem& board, double width, double height,
                     std::string_view content, double pixels) {
  if (pixels == 0)
    pixels = std::clamp(320.0 / std::max(longer_side(board), 1), board.rules().regions ? 40.0 : 1.0,
                        40.0);
  const bool amazons = board.rules().piece == variants::Piece::amazon;
  return fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{:.0f}" )"
                     R"(height="{:.0f}" viewBox="0 0 {} {}"><title>{} {}{}</title>{}</svg>)",
                     width * pixels, height * pixels, width, height, board.queens_to_place(),
                     amazons                   ? "amazons"
                     : board.rules().stars > 1 ? "stars"
                                               : "queens",
                     board.rules().torus ? " on a torus" : "", content);
}

void check_sheet_holds(const variants::Problem& board, std::uint64_t solutions) {
  constexpr std::uint64_t kMostShapes = 2'000'000;
  const std::uint64_t side = longer_side(board);
  const std::uint64_t labels = board.rules().regions ? 4 * side * side : 0;  // each as long as four
  const std::uint64_t limit =
      kMostShapes / std::max<std::uint64_t>(1, side + board.blocked().size() + labels);
  if (solutions <= limit) return;
  throw Error(
      fmt::format("one picture holds at most {} solutions of this board; set a limit", limit));
}

std::string draw_board(const variants::Problem& board) {
  const auto [rows, columns] = board.shape();
  const std::string picture = squares_of(board) + queens_of(board, {});
  if (board.rules().stars == 1) return document(board, columns, rows, picture);
  return document(
      board, columns, rows + 0.7,
      fmt::format(
          R"(<rect width="100%" height="100%" fill="#fff"/>{}<text x=".1" y="{}.5" )"
          R"(font-family="sans-serif" font-size=".36">{} stars in each row, column and region</text>)",
          picture, rows, board.rules().stars));
}

std::string draw_solutions(const variants::Problem& board, std::span<const Placement> solutions) {
  const int count = static_cast<int>(solutions.size());
  const int across = std::max(1, static_cast<int>(std::ceil(std::sqrt(count))));
  const int down = std::max(1, (count + across - 1) / across);
  const int gap = 1 + longer_side(board) / 16;
  const int width = board.shape().columns + gap;
  const int height = board.shape().rows + gap;
  const std::string squares = squares_of(board);
  std::string content;
  for (int i = 0; i < count; ++i) {
    content += fmt::format("\n<g transform=\"translate({} {})\">{}{}</g>", i % across * width,
                           i / across * height, squares, queens_of(board, solutions[i]));
  }
  return document(board, across * width - gap, down * height - gap, content);
}

}  // namespace nqueens::detail::text
