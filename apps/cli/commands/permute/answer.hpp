#pragma once

#include <optional>

#include "cli/commands/permute/items.hpp"
#include "cli/commands/permute/request.hpp"
#include "common/case_control.hpp"

namespace nqueens::cli {

/// Prints what is asked of one case's items, which are missing if the control ended their reading.
ExitCode answer_request(const Arguments& arguments, const PermuteRequest& request,
                        std::optional<GivenItems> given, CaseControl& run);

}  // namespace nqueens::cli
