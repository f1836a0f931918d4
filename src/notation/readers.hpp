#pragma once

#include <cstdint>

#include "notation/lines.hpp"
#include "notation/symbols.hpp"
#include "nqueens/notation.hpp"

// A reader for each notation. Each takes one board's lines, of which there must be at least one,
// and throws Error if they do not fit.
namespace nqueens::detail::notation {

Board read_vector(Lines& lines, int base);
Board read_pairs(Lines& lines, const ReadOptions& options);
Board read_grid(Lines& lines, const Symbols& symbols);
Board read_matrix(Lines& lines);
Board read_squares(Lines& lines, const ReadOptions& options);
Board read_fen(Lines& lines, const Symbols& symbols);
Board read_param(Lines& lines, const ReadOptions& options);

/// The size in a word. Refuses the line if there is none, or it is past the limit.
int read_size(std::string_view word, const Line& line);

}  // namespace nqueens::detail::notation
