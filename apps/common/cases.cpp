#include "common/cases.hpp"

#include "common/rule_options.hpp"
#include "nqueens/error.hpp"

namespace nqueens::cli {

using variants::Problem;
using variants::ReadProblem;

ExitCode for_each_problem(const Arguments& arguments, const CaseCheck& check,
                          const std::function<ExitCode(const ReadProblem&)>& answer,
                          const std::function<ExitCode(std::uint64_t)>& answer_size) {
  if (has_problem_files(arguments)) {
    std::vector<std::string> operands = arguments.operands;
    const Reading reading = chosen_reading(arguments, operands);
    if (!operands.empty()) {
      throw Error(arguments.has(kRegions)
                      ? "--regions takes the place of sizes; leave them out"
                      : "--board takes the place of sizes; leave them out, or use --size N");
    }
    arguments.refuse_together(kUntilZero, {kBoard, kRegions});
    return for_each_problem_in_files(arguments, reading, answer);
  }
  refuse_notation_options(arguments);
  const variants::Rules rules = chosen_rules(arguments);
  const auto is_classic = [&](Size size) {
    return size.is_square() &&
           (rules == variants::Rules() || Problem(size.shape(), rules).classic() != nullptr);
  };
  return for_each_shape(
      arguments,
      [&](Size size) {
        is_classic(size) ? check.size(size.rows) : check.problem(Problem(size.shape(), rules));
      },
      [&](Size size) {
        return answer_size && is_classic(size) ? answer_size(size.rows)
                                               : answer({Problem(size.shape(), rules)});
      });
}

ExitCode for_each_classic_problem(const Arguments& arguments, const SizeCheck& check,
                                  const std::function<ExitCode(const ReadProblem&)>& answer) {
  const auto check_is_classic = [&](const Problem& problem) {
    if (problem.classic() == nullptr) refuse_rectangle(name(problem.shape()));
  };
  return for_each_problem(arguments, {check, check_is_classic}, [&](const ReadProblem& read) {
    check_is_classic(read.problem);
    return answer(read);
  });
}

ExitCode for_each_board(const Arguments& arguments, const SizeCheck& check,
                        const std::function<ExitCode(const Board&)>& answer) {
  return for_each_classic_problem(
      arguments, check, [&](const ReadProblem& read) { return answer(*read.problem.classic()); });
}

}  // namespace nqueens::cli
