#pragma once

namespace nqueens::cli {

/// Over many cases, the highest wins.
enum class ExitCode {
  done = 0,
  no = 1,
  bad_input = 2,
  incomplete = 3,
  system_failure = 4,
  interrupted = 130,
};

}  // namespace nqueens::cli
