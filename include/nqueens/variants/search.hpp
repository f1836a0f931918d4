#pragma once

#include "nqueens/count.hpp"
#include "nqueens/list.hpp"
#include "nqueens/solve.hpp"
#include "nqueens/variants/problem.hpp"

// Each of these passes a classic problem on to the call of the same name for a Board. For any other
// it takes the algorithms that it names, and throws Error for the rest.
namespace nqueens::variants {

/// By Algorithm::bitboard up to 32 rows and columns, or by Algorithm::search up to 10,000 squares.
/// `unique` counts classes under the shape's own rotations and reflections.
CountResult count(const Problem& problem, const CountOptions& options = {});

/// By Algorithm::search, on one thread, up to 10,000 squares. An empty row sorts after every
/// column.
ListResult list(const Problem& problem, const SolutionVisitor& visit,
                const ListOptions& options = {});

/// By Algorithm::search up to 10,000 squares; or by Algorithm::construct or local_search, which
/// prove nothing when they fail. By default it tries them all.
SolveResult solve(const Problem& problem, const SolveOptions& options = {});

/// Throws the Error with which the call that takes these options would refuse the problem.
void check_limits(const Problem& problem, const CountOptions& options);
void check_limits(const Problem& problem, const ListOptions& options);
void check_limits(const Problem& problem, const SolveOptions& options);

}  // namespace nqueens::variants
