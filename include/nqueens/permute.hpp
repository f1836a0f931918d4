#pragma once

// The generators, which need only the standard library. Counts, ranks and slices need GMP, and are
// in nqueens/permute/rank.hpp.

#include "nqueens/permute/lexicographic.hpp"
#include "nqueens/permute/ranges.hpp"
#include "nqueens/permute/swap_order.hpp"
#include "nqueens/permute/visit.hpp"
