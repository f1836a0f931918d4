#pragma once

#include <string_view>

#include "nqueens/variants/search.hpp"

namespace nqueens::detail {

/// Throws Error, naming the work, for a shape that is too large for the general search.
void check_fits_general_search(variants::Shape shape, std::string_view work);

/// The algorithm that variants::count() runs, unless it passes the problem on as a classic one.
Algorithm counting_algorithm(const variants::Problem& problem, const CountOptions& options);

}  // namespace nqueens::detail
