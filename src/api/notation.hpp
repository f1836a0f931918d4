#pragma once

#include <cstdint>

#include "notation/line_writer.hpp"  // for front ends that stream a solution
#include "nqueens/notation.hpp"

namespace nqueens::detail {

/// Throws Error if the format is a picture, and the board too large for one.
void check_format_size(Format format, std::uint64_t size);

/// Throws Error if one SVG document cannot hold this many solutions of the board.
void check_sheet_size(const Board& board, std::uint64_t solutions);

}  // namespace nqueens::detail
