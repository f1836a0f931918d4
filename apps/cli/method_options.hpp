#pragma once

#include <string>
#include <vector>

#include "common/command.hpp"
#include "nqueens/tuning.hpp"

namespace nqueens::cli {

// The textbook methods: those that go through every solution, and those that can fail.
inline const std::vector kSystematic = {Algorithm::permutation, Algorithm::recursive,
                                        Algorithm::iterative, Algorithm::forward_checking,
                                        Algorithm::fewest_values};
inline const std::vector kFallible = {Algorithm::las_vegas, Algorithm::hill_climbing,
                                      Algorithm::min_conflicts, Algorithm::annealing,
                                      Algorithm::genetic};

std::vector<Algorithm> joined(std::initializer_list<std::vector<Algorithm>> groups);

OptionGroup tuning_options();
Tuning chosen_tuning(const Arguments& arguments);
/// Of those options, the ones that the algorithm takes. Throws Error for one that none of `all`
/// does.
Tuning chosen_tuning(const Arguments& arguments, Algorithm algorithm,
                     const std::vector<Algorithm>& all);

// For the commands that set several methods side by side.
Option algorithms_option(const std::vector<Algorithm>& choices);
std::vector<Algorithm> chosen_algorithms(const Arguments& arguments,
                                         std::vector<Algorithm> by_default);
inline const Option kResultsFormat{
    "--format", "F", "How to show the results (default table)", {"table", "csv", "svg"}};
/// One of those, or "json".
std::string chosen_results_format(const Arguments& arguments);

}  // namespace nqueens::cli
