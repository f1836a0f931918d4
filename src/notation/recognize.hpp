#pragma once

#include "notation/lines.hpp"
#include "notation/symbols.hpp"
#include "nqueens/notation.hpp"

namespace nqueens::detail::notation {

/// The notation of the board that starts at the next line, which must exist. Where the text leaves
/// a choice, it is that of the board before. Throws Error if none fits, or two do.
Notation recognize(Lines& lines, const ReadOptions& options, const Symbols& symbols,
                   Notation before);

}  // namespace nqueens::detail::notation
