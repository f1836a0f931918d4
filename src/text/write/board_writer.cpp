#include "text/write/board_writer.hpp"

#include <fmt/format.h>

#include "model/square_names.hpp"
#include "nqueens/error.hpp"
#include "nqueens/utf8.hpp"
#include "text/codes/puzzle_codes.hpp"
#include "text/draw/svg.hpp"
#include "text/write/model_writer.hpp"

namespace nqueens::detail::text {
namespace {

using variants::Problem;

std::string write_grid(const Problem& board) {
  const auto [rows, columns] = board.shape();
  const std::size_t width = columns + 1;
  std::string text(width * rows, '.');
  for (int row = 0; row < rows; ++row) text[row * width + columns] = '\n';
  for (const auto [row, column] : board.blocked()) text[row * width + column] = '#';
  for (const auto [row, column] : board.queens()) {
    char& cell = text[row * width + column];
    if (cell == '#') throw Error("a grid cannot show a queen on a blocked square");
    cell = 'Q';
  }
  if (!text.empty()) text.pop_back();
  return text;
}

/// With spaces between the labels, unless each is one character.
std::string write_regions(const variants::Regions& regions, int stars) {
  bool is_compact = true;
  for (int region = 0; region < regions.size(); ++region) {
    is_compact = is_compact && split_into_characters(regions.label(region)).size() == 1;
  }
  std::string text = stars > 1 ? fmt::format("{0} {0} {1}\n", regions.size(), stars) : "";
  for (int row = 0; row < regions.size(); ++row) {
    if (row > 0) text += '\n';
    for (int column = 0; column < regions.size(); ++column) {
      if (column > 0 && !is_compact) text += ' ';
      text += regions.label(regions.region_of({row, column}));
    }
  }
  return text;
}

std::string write_vector(const Problem& board, int base, const std::string& separator,
                         const std::string& open_row) {
  std::string text;
  auto queen = board.queens().begin();
  for (int row = 0; row < board.shape().rows; ++row) {
    if (row > 0) text += separator;
    const auto in_row = [&] { return queen != board.queens().end() && queen->row == row; };
    text += in_row() ? std::to_string((queen++)->column + base) : open_row;
    if (in_row()) throw Error("a vector cannot show two queens in one row; use a grid");
  }
  return text;
}

std::string write_squares(const Problem& board, const std::string& separator) {
  std::string text;
  for (const Square queen : board.queens()) {
    text += (text.empty() ? "" : separator) +
            SquareNames(board.shape().rows, Coordinates::chess).square(queen);
  }
  return text;
}

std::string write_fen(const Problem& board) {
  std::string text;
  auto queen = board.queens().begin();
  for (int row = 0; row < board.shape().rows; ++row) {
    if (row > 0) text += '/';
    int column = 0;
    for (; queen != board.queens().end() && queen->row == row; ++queen) {
      if (queen->column > column) text += std::to_string(queen->column - column);
      text += 'Q';
      column = queen->column + 1;
    }
    if (column < board.shape().columns) text += std::to_string(board.shape().columns - column);
  }
  return text;
}

std::string write_rows(const Problem& board) {
  std::string text = "[";
  const std::string grid = write_grid(board);
  const std::size_t columns = board.shape().columns;
  for (std::size_t start = 0; start < grid.size(); start += columns + 1) {
    text.append(start == 0 ? "\"" : ",\"").append(grid, start, columns).push_back('"');
  }
  return text + ']';
}

std::string write_matrix(const Problem& board) {
  const std::string grid = write_grid(board);
  std::string text;
  for (const char cell : grid) {
    if (cell != '\n' && !text.empty() && text.back() != '\n') text += ' ';
    text += cell == '\n' ? cell : cell == 'Q' ? '1' : '0';
  }
  return text;
}

std::string write_pairs(const Problem& board, int base) {
  std::string text;
  for (const auto [row, column] : board.queens()) {
    text += fmt::format("{}{} {}", text.empty() ? "" : "\n", row + base, column + base);
  }
  return text;
}

std::string write_json_pairs(const Problem& board, int base) {
  std::string text;
  for (const auto [row, column] : board.queens())
    text += fmt::format("{}[{},{}]", text.empty() ? "" : ",", row + base, column + base);
  return '[' + text + ']';
}

}  // namespace

std::string write_board(const Problem& board, const WriteOptions& options) {
  if (!board.blocked().empty() && !shows_blocked_squares(options.format)) {
    throw Error(fmt::format("format {} cannot show blocked squares; use grid, rows or param",
                            name(options.format)));
  }
  const auto& regions = board.rules().regions;
  const bool shows_regions = options.format == Format::svg || options.format > Format::param;
  if (regions && board.queens().empty() && board.blocked().empty() && !shows_regions) {
    if (options.format == Format::grid) return write_regions(*regions, board.rules().stars);
    throw Error(
        fmt::format("format {} cannot show regions; use grid, svg, link, sbn, minizinc or dimacs",
                    name(options.format)));
  }
  if (options.format == Format::grid) return write_grid(board);
  if (options.format == Format::rows) return write_rows(board);
  if (options.format == Format::svg) return draw_board(board);
  if (options.format == Format::param) return write_param(board);
  if (options.format == Format::minizinc) return write_minizinc(board);
  if (options.format == Format::dimacs) return write_dimacs(board);
  if (options.format == Format::link) return write_link(board);
  if (options.format == Format::sbn) return write_sbn(board);
  if (options.format == Format::matrix) return write_matrix(board);
  const bool lists_squares = options.format == Format::pairs || options.format == Format::squares;
  if (lists_squares && board.queens().empty()) return "[]";
  if (options.format == Format::pairs) return write_pairs(board, options.base);
  if (options.format == Format::fen) return write_fen(board);
  if (options.format == Format::squares) return write_squares(board, options.separator);
  if (board.rules().stars > 1) return write_json_pairs(board, options.base);
  // Beside a column, -1 says that the list counts from 0. Lines of _ alone would read as a grid.
  const bool is_empty = board.queens().empty();
  if (options.format == Format::json) {
    const bool from_zero = is_empty || options.base == 0;
    return '[' + write_vector(board, options.base, ",", from_zero ? "-1" : "\"_\"") + ']';
  }
  return write_vector(board, options.base, options.separator, is_empty ? "-1" : "_");
}

}  // namespace nqueens::detail::text
