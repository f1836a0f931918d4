#pragma once

#include <span>
#include <string>

#include "nqueens/variants/problem.hpp"
#include "nqueens/write.hpp"

namespace nqueens::detail::notation {

constexpr bool shows_blocked_squares(Format format) {
  return format == Format::grid || format == Format::rows || format == Format::svg ||
         format >= Format::param;
}

/// A board in any format. Throws Error if the format cannot show all of it.
std::string write_board(const variants::Problem& board, const WriteOptions& options);

/// Throws Error if one SVG document cannot hold this many solutions of the board.
void check_sheet_holds(const variants::Problem& board, std::uint64_t solutions);

/// An SVG document with a copy of the board for each solution.
std::string draw_solutions(const variants::Problem& board, std::span<const Placement> solutions);

/// An SVG document of the board alone.
std::string draw_board(const variants::Problem& board);

}  // namespace nqueens::detail::notation
