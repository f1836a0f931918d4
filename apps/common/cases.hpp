#pragma once

#include <functional>

#include "common/board_file.hpp"
#include "common/sizes.hpp"
#include "nqueens/extent.hpp"

namespace nqueens::cli {

/// Answers each case that the user names, by board_options() or as sizes, flushes each answer, and
/// returns the highest exit code. `check` throws Error for one of the sizes that the command cannot
/// take. A classic size that is too large for a Problem goes to `answer_huge`, if `check` lets it.
ExitCode for_each_problem(const Arguments& arguments,
                          const std::function<void(const Extent&)>& check,
                          const std::function<ExitCode(const variants::ReadProblem&)>& answer,
                          const std::function<ExitCode(std::uint64_t)>& answer_huge = {});

/// Whether the cases come from files; and the same call for those alone. A screenshot's marks are
/// left out unless `keeps_marks` is set.
bool names_files(const Arguments& arguments);
ExitCode for_each_problem_read(const Arguments& arguments,
                               const std::function<ExitCode(const variants::ReadProblem&)>& answer,
                               bool keeps_marks = false);

/// The `check` of a command whose limits are those of the calls that take these options.
template <class... Options>
auto limits_of(const Options&... options) {
  return [=](const Extent& problem) { (check_limits(problem, options), ...); };
}

}  // namespace nqueens::cli
