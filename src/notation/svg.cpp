#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "notation/board_writer.hpp"
#include "nqueens/error.hpp"

// One unit is one square. The documents have no ids, so that any number can share a web page.
namespace nqueens::detail::notation {
namespace {

constexpr std::string_view kCrown =
    "m.22 .82h.56v-.12l.1-.42-.23 .22-.15-.34-.15 .34-.23-.22 .1 .42z";
constexpr std::string_view kBlockedSquare = "h1v1h-1z";

std::string shapes(std::span<const Square> squares, std::string_view shape,
                   std::string_view color) {
  if (squares.empty()) return {};
  std::string path;
  for (const auto [row, column] : squares) path += fmt::format("M{} {}{}", column, row, shape);
  return fmt::format(R"(<path fill="{}" d="{}"/>)", color, path);
}

std::string squares_of(const Board& board) {
  // Where a stripe across meets a stripe down, the even-odd rule leaves the square light.
  std::string stripes;
  for (int line = 1; line < board.size(); line += 2) {
    stripes += fmt::format("M0 {0}h{1}v1H0zM{0} 0v{1}h1V0z", line, board.size());
  }
  return fmt::format(R"(<rect width="{0}" height="{0}" fill="#f0d9b5"/>)"
                     R"(<path fill="#c49a6c" fill-rule="evenodd" d="{1}"/>{2})",
                     board.size(), stripes, shapes(board.blocked(), kBlockedSquare, "#6b7280"));
}

std::string document(int size, int width, int height, std::string_view content) {
  const double pixels = std::clamp(320.0 / std::max(size, 1), 1.0, 40.0);
  return fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{:.0f}" )"
                     R"(height="{:.0f}" viewBox="0 0 {} {}"><title>{} queens</title>{}</svg>)",
                     width * pixels, height * pixels, width, height, size, content);
}

/// Given queens have a color of their own.
std::string queens_of(const Board& board, PlacementView solution) {
  std::vector<Square> added;
  for (int row = 0; row < std::ssize(solution); ++row) {
    const Square queen{row, solution[row]};
    if (!std::binary_search(board.queens().begin(), board.queens().end(), queen)) {
      added.push_back(queen);
    }
  }
  return shapes(added, kCrown, "#111827") + shapes(board.queens(), kCrown, "#1d4ed8");
}

}  // namespace

void check_sheet_holds(const Board& board, std::uint64_t solutions) {
  constexpr std::uint64_t kMostShapes = 2'000'000;
  const std::uint64_t limit =
      kMostShapes / std::max<std::uint64_t>(1, board.size() + board.blocked().size());
  if (solutions <= limit) return;
  throw Error(
      fmt::format("one picture holds at most {} solutions of this board; set a limit", limit));
}

std::string draw_board(const Board& board) {
  const int size = board.size();
  return document(size, size, size, squares_of(board) + queens_of(board, {}));
}

std::string draw_solutions(const Board& board, std::span<const Placement> solutions) {
  const int count = static_cast<int>(solutions.size());
  const int across = std::max(1, static_cast<int>(std::ceil(std::sqrt(count))));
  const int down = std::max(1, (count + across - 1) / across);
  const int gap = 1 + board.size() / 16;
  const int pitch = board.size() + gap;
  const std::string squares = squares_of(board);
  std::string content;
  for (int i = 0; i < count; ++i) {
    content += fmt::format("\n<g transform=\"translate({} {})\">{}{}</g>", i % across * pitch,
                           i / across * pitch, squares, queens_of(board, solutions[i]));
  }
  return document(board.size(), across * pitch - gap, down * pitch - gap, content);
}

}  // namespace nqueens::detail::notation
