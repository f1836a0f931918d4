#include "common/cases.hpp"

#include <algorithm>

#include "common/rule_options.hpp"
#include "nqueens/error.hpp"

namespace nqueens::cli {

using variants::Problem;
using variants::ReadProblem;

ExitCode for_each_problem_read(const Arguments& arguments,
                               const std::function<ExitCode(const ReadProblem&)>& answer,
                               bool keeps_marks) {
  const std::size_t files = std::ranges::count_if(arguments.operands, names_a_file);
  std::vector<std::string> operands = arguments.operands;
  Reading reading = chosen_reading(arguments, operands);
  reading.options.keeps_marks = keeps_marks;
  if (operands.size() > files) {
    throw Error(arguments.has(kRegions) ? "--regions takes the place of sizes; leave them out"
                : arguments.has(kBoard)
                    ? "--board takes the place of sizes; leave them out, or use --size N"
                    : "a file takes the place of sizes; leave them out, or use --size N");
  }
  if (arguments.has(kUntilZero))
    throw Error("--until-zero is for sizes, not for a file; leave it out");
  if (has_problem_files(arguments)) {
    if (files + arguments.has(kBoard) + arguments.has(kRegions) > 2) {
      throw Error("there are too many files; give one of regions and one of boards at most");
    }
    return for_each_problem_in_files(arguments, reading, answer,
                                     files > 0 ? std::optional(operands[0]) : std::nullopt);
  }
  reading.options.content = Content::either;
  ExitCode highest = ExitCode::done;
  for (const std::string& path : operands) {
    if (highest != ExitCode::interrupted)
      highest = std::max(highest, for_each_problem_in(path, reading, answer));
  }
  return highest;
}

bool names_files(const Arguments& arguments) {
  return has_problem_files(arguments) || std::ranges::any_of(arguments.operands, names_a_file);
}

ExitCode for_each_problem(const Arguments& arguments,
                          const std::function<void(const Extent&)>& check,
                          const std::function<ExitCode(const ReadProblem&)>& answer,
                          const std::function<ExitCode(std::uint64_t)>& answer_huge) {
  if (names_files(arguments)) return for_each_problem_read(arguments, answer);
  refuse_stars(arguments);
  refuse_notation_options(arguments);
  const variants::Rules rules = chosen_rules(arguments);
  const auto is_huge = [&](Size size) {
    return size.is_square() && size.rows > Board::max_size && rules == variants::Rules();
  };
  return for_each_size(
      arguments,
      [&](Size size) { check(is_huge(size) ? Extent(size.rows) : Problem(size.shape(), rules)); },
      [&](Size size) {
        return answer_huge && is_huge(size) ? answer_huge(size.rows)
                                            : answer({Problem(size.shape(), rules)});
      });
}

}  // namespace nqueens::cli
