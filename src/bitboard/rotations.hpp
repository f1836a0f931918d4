#pragma once

#include "support/monitor.hpp"
#include "support/wide.hpp"

namespace nqueens::detail::bitboard {

enum class Turn { half, quarter };

/// How many solutions of an empty board, of size 1 to 32, the turn leaves unchanged. Short if the
/// monitor stopped it.
Wide count_unchanged_by(Turn turn, int size, Monitor& monitor);

}  // namespace nqueens::detail::bitboard
