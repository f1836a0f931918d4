#pragma once

#include <string>

#include "cli/json.hpp"
#include "nqueens/estimate.hpp"

namespace nqueens::cli {

/// One line for people: the count and its interval, to as many digits as the error supports.
std::string describe_estimate(const EstimateResult& result);

/// What --json says of an estimate. The numbers are null if no solution was met.
JsonFields estimate_fields(int size, const EstimateResult& result);

}  // namespace nqueens::cli
