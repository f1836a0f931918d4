#pragma once

#include <optional>
#include <string>

#include "nqueens/board.hpp"

namespace nqueens {

enum class Fault {
  none,
  same_row,  ///< `first` and `second` attack each other, as in the next two
  same_column,
  same_diagonal,
  empty_row,      ///< the row of `first` has no queen
  on_blocked,     ///< the queen at `first` stands on a blocked square
  given_missing,  ///< the given queen at `first` is not there
  wrong_size,     ///< the size is 0, or not that of the board to obey
  // The rest come from variants::verify() alone.
  knight_move,  ///< `first` and `second` attack each other, as in the next two
  touching,
  same_region,
  wrong_number,   ///< there are more or fewer queens than the problem asks for
  not_symmetric,  ///< the turn takes the queen at `first` to `second`, where there is none
};

struct Verdict {
  Fault fault = Fault::none;
  Square first{};
  Square second{};

  bool valid() const { return fault == Fault::none; }
};

/// Checks that a position's queens are a solution that avoids its blocked squares, in linear time.
/// Of the queens in conflict, `second` is the first in reading order that an earlier one attacks.
Verdict verify(const Board& position);

/// Checks as well that the position includes a board's given queens and avoids its blocked squares.
Verdict verify(const Board& position, const Board& to_obey);

/// As above. These two throw Error for a column that is off the board.
Verdict verify(PlacementView placement);
Verdict verify(PlacementView placement, const Board& to_obey);

/// How a message names squares.
enum class Coordinates {
  from_one,   ///< row 1, column 1 is the top left
  from_zero,  ///< row 0, column 0 is the top left
  chess,      ///< a1 is the bottom left
};

/// "valid", or "invalid: " and the reason. The size is that of the position.
std::string describe(const Verdict& verdict, int size,
                     Coordinates coordinates = Coordinates::from_one);

/// The reason alone, which is empty for a valid position.
std::string reason_for(const Verdict& verdict, int size,
                       Coordinates coordinates = Coordinates::from_one);

/// A short reason why a board has no solution, where there is one: given queens attack each other
/// or stand on blocked squares, or a row or a column has no free square. Finding none proves
/// nothing.
std::optional<std::string> find_obstacle(const Board& board,
                                         Coordinates coordinates = Coordinates::from_one);

}  // namespace nqueens
