#pragma once

#include <string>
#include <vector>

#include "support/monitor.hpp"

namespace nqueens::detail {

struct ProcessRequest {
  std::vector<std::string> command;  ///< its first word is looked up as a shell would
  std::string input;                 ///< short enough for a pipe to hold
  double seconds;
  std::size_t most_output;
};

struct ProcessResult {
  enum class Ending { exited, killed, too_slow, flooded };

  Ending ending = Ending::exited;
  std::string failure{};  ///< such as "exit code 1"; empty for code 0
  double seconds = 0;
  std::string output{};
  std::string last_error{};  ///< the last line of its standard error
  int left_behind = 0;       ///< processes of its own that had to be ended
};

/// Runs a program to its end, or to a limit. Then it ends every process that the program started,
/// and so it does if the caller dies. Throws Error if it cannot start, and Stopped if the monitor
/// stops it.
ProcessResult run_process(const ProcessRequest& request, Monitor& monitor);

}  // namespace nqueens::detail
