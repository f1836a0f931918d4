#pragma once

#include <span>
#include <string>

#include "nqueens/write.hpp"

namespace nqueens::detail::notation {

/// A board in any format. Throws Error if the format cannot show all of it.
std::string write_board(const Board& board, const WriteOptions& options);

/// Throws Error if one SVG document cannot hold this many solutions of the board.
void check_sheet_holds(const Board& board, std::uint64_t solutions);

/// An SVG document with a copy of the board for each solution.
std::string draw_solutions(const Board& board, std::span<const Placement> solutions);

/// An SVG document of the board alone.
std::string draw_board(const Board& board);

}  // namespace nqueens::detail::notation
