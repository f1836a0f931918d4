#pragma once

// The generators, which need only the standard library. Counts, ranks, slices and the parallel
// search need the compiled library, and are in nqueens/permute/rank.hpp and search.hpp.

#include "nqueens/permute/lexicographic.hpp"
#include "nqueens/permute/ranges.hpp"
#include "nqueens/permute/swap_order.hpp"
#include "nqueens/permute/visit.hpp"
