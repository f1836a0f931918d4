#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "nqueens/variants/problem.hpp"

namespace nqueens {

/// With several stars in a line, same_row, same_column and same_region mean that the line has too
/// many, from `first` to `second`, and empty_row that the row has too few.
enum class Fault {
  none,
  same_row,  ///< `first` and `second` attack each other, as in the next two
  same_column,
  same_diagonal,
  empty_row,      ///< the row of `first` has no queen
  on_blocked,     ///< the queen at `first` stands on a blocked square
  given_missing,  ///< the given queen at `first` is not there
  wrong_size,     ///< the size is 0, or not that of the board to obey
  // The rest are for variants.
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

/// A position is a problem whose given queens are an answer. This checks, in linear time, that they
/// are a solution under its rules that avoids its blocked squares. Of the queens in conflict,
/// `second` is the first in reading order that an earlier one attacks.
Verdict verify(const variants::Problem& position);

/// Checks as well that the position has another problem's shape, includes its given queens and
/// avoids its blocked squares.
Verdict verify(const variants::Problem& position, const variants::Problem& to_obey);

/// The same under the classic rules, or those of `to_obey`. These two throw Error for a column that
/// is off the board.
Verdict verify(PlacementView placement);
Verdict verify(PlacementView placement, const variants::Problem& to_obey);

/// The pairs of a position's queens that are on one row, column or diagonal, whatever stands
/// between them: what a local search brings down to 0. Throws Error for any rule but a number of
/// queens.
std::uint64_t count_attacks(const variants::Problem& position);

/// How a message names squares.
enum class Coordinates {
  from_one,   ///< row 1, column 1 is the top left
  from_zero,  ///< row 0, column 0 is the top left
  chess,      ///< a1 is the bottom left
};

/// "valid", or "invalid: " and the reason. A size stands for a classic position.
std::string describe(const Verdict& verdict, const variants::Problem& position,
                     Coordinates coordinates = Coordinates::from_one);
std::string describe(const Verdict& verdict, int size,
                     Coordinates coordinates = Coordinates::from_one);

/// The reason alone, which is empty for a valid position.
std::string reason_for(const Verdict& verdict, const variants::Problem& position,
                       Coordinates coordinates = Coordinates::from_one);
std::string reason_for(const Verdict& verdict, int size,
                       Coordinates coordinates = Coordinates::from_one);

/// A short reason why a problem has no solution, where there is one: say, given queens attack each
/// other, or a row has no free square. Finding none proves nothing.
std::optional<std::string> find_obstacle(const variants::Problem& problem,
                                         Coordinates coordinates = Coordinates::from_one);

}  // namespace nqueens
