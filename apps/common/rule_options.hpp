#pragma once

#include "common/command.hpp"
#include "nqueens/variants/problem.hpp"

namespace nqueens::cli {

/// The options that chosen_rules() reads. A command without them takes the classic rules alone.
OptionGroup rule_options();

variants::Rules chosen_rules(const Arguments& arguments);

}  // namespace nqueens::cli
