#pragma once

#include <vector>

#include "common/command.hpp"

namespace nqueens::cli {

// Each is in the file or folder of its name, in commands/.
Command count_command();
Command list_command();
Command solve_command();
Command verify_command();
Command grade_command();
Command convert_command();
Command hint_command();
Command generate_command();
Command estimate_command();
Command sample_command();
Command compare_command();
Command trials_command();
Command trace_command();
Command explore_command();
Command merge_command();
Command permute_command();
Command info_command();

/// In the order of the help. The first is the default.
inline std::vector<CommandGroup> command_groups() {
  return {{"To get an answer, or check yours",
           {count_command(), list_command(), solve_command(), verify_command(), grade_command(),
            convert_command()}},
          {"To learn or teach the search",
           {trace_command(), compare_command(), trials_command(), explore_command()}},
          {"To play or set puzzles", {hint_command(), generate_command()}},
          {"For large boards and clusters",
           {estimate_command(), sample_command(), merge_command(), info_command()}},
          {"For permutations", {permute_command()}}};
}

}  // namespace nqueens::cli
