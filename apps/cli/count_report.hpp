#pragma once

#include "cli/command.hpp"
#include "cli/json.hpp"
#include "nqueens/count.hpp"

namespace nqueens::cli {

/// What --json says of a count. The count is null unless it is complete.
JsonFields count_fields(int size, const CountResult& result, double seconds);

/// Prints the count, "unknown" or the JSON object; or nothing, if Ctrl-C cut the count short.
ExitCode print_count(const Arguments& arguments, int size, const CountResult& result,
                     double seconds);

}  // namespace nqueens::cli
