#pragma once

#include <memory>
#include <string_view>

#include "nqueens/limits.hpp"
#include "support/monitor.hpp"
#include "units/work.hpp"

namespace nqueens::detail {

/// The algorithm that count() runs. It depends on the board alone, never on a timing.
Algorithm counting_algorithm(const Board& board, const CountOptions& options, Monitor& monitor);

/// The algorithm that list() runs.
Algorithm listing_algorithm(Extent board, const ListOptions& options);

/// Throws Error, naming what needs them, unless the options allow an algorithm that works in units.
void check_has_units(const CountOptions& options, std::string_view needed_by);

/// The units of a count by the search, or for any other algorithm, those of the color split. Throws
/// Stopped if the monitor stops it.
std::unique_ptr<units::Work> make_work(const Board& board, Algorithm algorithm, Monitor& monitor);

}  // namespace nqueens::detail
