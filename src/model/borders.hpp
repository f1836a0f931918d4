#pragma once

#include <functional>
#include <utility>
#include <vector>

#include "nqueens/board.hpp"

namespace nqueens::detail {

/// Two squares side by side. The second is to the right of the first, or below it.
using Edge = std::pair<Square, Square>;

/// Those of a square board: first between columns, then between rows, each kind in reading order.
std::vector<Edge> edges_of(int size);

/// For each square in reading order, the number from 0 of the piece that the borders leave it in.
std::vector<int> pieces_within(int size, const std::function<bool(Square, Square)>& is_border);

}  // namespace nqueens::detail
