#pragma once

#include "common/command.hpp"
#include "nqueens/variants/problem.hpp"

namespace nqueens::cli {

inline const Option kRegions{
    "--regions", "FILE", "Region puzzles or a screenshot; --board then adds the player's marks"};
inline const Option kStars{"--stars", "K", "Star Battle: K stars in each row, column and region"};
inline const Option kPlace{"--place", "K",
                           "Place exactly K queens (default: one for each row or column)"};

/// --regions, and the options that chosen_rules() reads. A command without them takes the classic
/// rules alone.
OptionGroup rule_options();

variants::Rules chosen_rules(const Arguments& arguments);
std::optional<int> chosen_stars(const Arguments& arguments);

}  // namespace nqueens::cli
