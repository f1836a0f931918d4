#pragma once

#include <span>
#include <string>
#include <string_view>

#include "nqueens/board.hpp"

namespace nqueens {

enum class Format {
  vector,   ///< 2 4 1 3
  grid,     ///< a line for each row, such as .Q#.; up to size 10,000
  squares,  ///< b4 d3 a2 c1
  fen,      ///< 1Q2/3Q/Q3/2Q1
  json,     ///< [2,4,1,3]
  svg,      ///< a picture; up to size 1,000
};

/// The format that the command line calls by this name. Throws Error for an unknown name.
Format format_named(std::string_view name);

struct WriteOptions {
  Format format = Format::vector;
  int base = 1;                 ///< the number of the first column in vector and json: 0 or 1
  std::string separator = " ";  ///< between the items of vector and squares
};

/// A placement as text, without a final newline. Throws Error for a column that is off the board,
/// and for a size past the format's limit.
std::string to_text(PlacementView placement, const WriteOptions& options = {});

/// A board as text, without a final newline. Only grid and svg can show blocked squares, and vector
/// and json cannot show two queens in a row: such boards throw Error.
std::string to_text(const Board& board, const WriteOptions& options = {.format = Format::grid});

/// One SVG document that draws each of the solutions on a copy of the board.
std::string to_svg_sheet(const Board& board, std::span<const Placement> solutions);

}  // namespace nqueens
