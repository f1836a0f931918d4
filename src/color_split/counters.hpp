#pragma once

#include <memory>

#include "color_split/unit_counter.hpp"

// The ways to compute a unit on a CPU. The scheme must outlive each of them.
namespace nqueens::detail::color_split {

/// Lists each color's placements on the even rows and on the odd rows, and tests the lists against
/// each other, hundreds of pairs to a vector. The fastest while matches are not too rare.
std::unique_ptr<UnitCounter> make_join_counter(const Scheme& scheme);

/// Backtracks through each color, with a node in every lane. The fastest on large boards.
std::unique_ptr<UnitCounter> make_frontier_counter(const Scheme& scheme);

/// Gives each unit to whichever of those two is faster for it.
std::unique_ptr<UnitCounter> make_vector_counter(const Scheme& scheme);

/// Plain recursion over squares, sharing no search code with the others: the check on them all.
std::unique_ptr<UnitCounter> make_scalar_counter(const Scheme& scheme);

}  // namespace nqueens::detail::color_split
