#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "nqueens/verify_all.hpp"

namespace nqueens {

struct GradeOptions {
  double time_limit = 10;  ///< the seconds that the program has for each size
  bool one = false;        ///< any one solution will do, and not all of them or their total
  Required required = Required::either;
  ReadOptions reading{};
  Control control{};
};

struct SizeGrade {
  enum class Status { correct, wrong, unreadable, crashed, too_slow, flooded };

  bool correct() const { return status == Status::correct; }

  int size = 0;
  Status status = Status::correct;
  double seconds = 0;
  std::string text{};  ///< the status, a colon and the details
  /// The factor for each added row, since the nearest smaller size and without the time to start.
  /// Empty unless both ran to their end, and long enough to tell.
  std::optional<double> time_growth{};
  std::vector<std::string> likely_causes{};  ///< as in GradeReport, from the sizes so far
};

struct GradeReport {
  std::vector<SizeGrade> sizes{};
  std::optional<int> smallest_failure{};
  /// As in AnswerReport, but the mistake must give the output of every size.
  std::vector<std::string> likely_causes{};
  bool complete = false;
  std::optional<StoppedBy> stopped_by{};
};

/// Returns whether to go on.
using GradeVisitor = std::function<bool(const SizeGrade&)>;

/// Runs a program once for each size, with no shell, and judges each output as verify_all() does.
/// It gets the size on its standard input, and in place of each {} in the command. It has the
/// caller's rights, but no process that it starts outlives it. Throws Error if it cannot be
/// started.
GradeReport grade(std::span<const std::string> command, std::span<const int> sizes,
                  const GradeVisitor& visit = {}, const GradeOptions& options = {});
void check_limits(const Extent& problem, const GradeOptions& options);

/// The word that the command line uses, such as "too-slow".
std::string_view name(SizeGrade::Status status);
std::string describe(const SizeGrade& graded);
/// The summary alone: the smallest size that fails, how the time grows, and the likely cause.
std::string describe(const GradeReport& report);

}  // namespace nqueens
