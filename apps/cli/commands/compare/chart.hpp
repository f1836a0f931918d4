#pragma once

#include <span>
#include <string>

#include "cli/commands/compare/run.hpp"

namespace nqueens::cli {

/// An SVG picture of the nodes and the times of the runs that finished, on a log scale, beside
/// n^3 and n!.
std::string growth_chart(std::span<const ComparedRun> runs);

}  // namespace nqueens::cli
