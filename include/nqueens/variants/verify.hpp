#pragma once

#include <iosfwd>
#include <optional>
#include <string>

#include "nqueens/variants/problem.hpp"
#include "nqueens/verify.hpp"
#include "nqueens/verify_all.hpp"

// The calls of the same names for a Board say more. A position is a problem whose given queens are
// an answer to check.
namespace nqueens::variants {

/// Checks a position under its own rules, in linear time.
Verdict verify(const Problem& position);

/// Checks as well that it has another problem's shape, includes its queens and avoids its blocked
/// squares.
Verdict verify(const Problem& position, const Problem& to_obey);

std::string describe(const Verdict& verdict, const Problem& position,
                     Coordinates coordinates = Coordinates::from_one);
std::string reason_for(const Verdict& verdict, const Problem& position,
                       Coordinates coordinates = Coordinates::from_one);

/// A short reason why a problem has no solution, where there is one. Finding none proves nothing.
std::optional<std::string> find_obstacle(const Problem& problem,
                                         Coordinates coordinates = Coordinates::from_one);

/// Judges a program's whole output. Only a classic problem gets likely causes. Throws Error past 32
/// rows or columns, and for a list on a board past about 26 if rows may be empty.
AnswerReport verify_all(std::istream& answer, const Problem& problem,
                        const VerifyAllOptions& options = {});
void check_limits(const Problem& problem, const VerifyAllOptions& options);

}  // namespace nqueens::variants
