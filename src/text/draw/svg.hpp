#pragma once

#include <span>
#include <string>
#include <string_view>

#include "nqueens/variants/problem.hpp"

// The parts of pictures. One unit is one square. The documents have no ids, so that any number can
// share a web page.
namespace nqueens::detail::text {

inline constexpr std::string_view kWholeSquare = "h1v1h-1z";

/// A crown, or a star where a line has several.
std::string_view piece_shape(const variants::Problem& board);

enum class Medium { screen, paper };

/// With its markup escaped.
std::string as_svg_text(std::string_view text);

/// One path with a shape, given in relative steps, at the top left corner of each square.
std::string shapes(std::span<const Square> squares, std::string_view shape, std::string_view color);

std::string crosses(std::span<const Square> squares, std::string_view color);

/// Each region in a color, with bold borders, and its label on every square. Paper gets labels only
/// if the borders do not tell the regions.
std::string squares_of(const variants::Regions& regions, Medium medium);
/// The board with its blocked squares, but without queens.
std::string squares_of(const variants::Problem& board, Medium medium = Medium::screen);

/// The given queens, and in another color the rest of a solution, which may be empty.
std::string queens_of(const variants::Problem& board, PlacementView solution);

/// A square takes `pixels`, or by default what suits the board's size.
std::string document(const variants::Problem& board, double width, double height,
                     std::string_view content, double pixels = 0);

/// Throws Error if one SVG document cannot hold this many solutions of the board.
void check_sheet_holds(const variants::Problem& board, std::uint64_t solutions);

/// An SVG document with a copy of the board for each solution.
std::string draw_solutions(const variants::Problem& board, std::span<const Placement> solutions);

/// An SVG document of the board alone.
std::string draw_board(const variants::Problem& board);

}  // namespace nqueens::detail::text
