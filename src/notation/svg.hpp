#pragma once

#include <span>
#include <string>
#include <string_view>

#include "nqueens/variants/problem.hpp"

// The parts of pictures. One unit is one square. The documents have no ids, so that any number can
// share a web page.
namespace nqueens::detail::notation {

inline constexpr std::string_view kWholeSquare = "h1v1h-1z";

/// One path with a shape, given in relative steps, at the top left corner of each square.
std::string shapes(std::span<const Square> squares, std::string_view shape, std::string_view color);

/// The board with its blocked squares, but without queens.
std::string squares_of(const variants::Problem& board);

/// The given queens, and in another color the rest of a solution, which may be empty.
std::string queens_of(const variants::Problem& board, PlacementView solution);

/// A square takes `pixels`, or by default what suits the board's size.
std::string document(const variants::Problem& board, double width, double height,
                     std::string_view content, double pixels = 0);

}  // namespace nqueens::detail::notation
