#pragma once

#include "common/command.hpp"
#include "nqueens/variants.hpp"

namespace nqueens::cli {

enum class SquareFormat { table, heat_map };

/// Prints how many solutions go through each square. A blank line parts a table from the one
/// before.
ExitCode print_by_square(const Arguments& arguments, const variants::Problem& problem,
                         const CountOptions& options, SquareFormat format, bool is_first);

}  // namespace nqueens::cli
