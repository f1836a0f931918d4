#include "nqueens/grade.hpp"

#include <algorithm>

#include "cli/answer_report.hpp"
#include "cli/commands.hpp"
#include "common/board_file.hpp"
#include "common/case_report.hpp"
#include "common/interrupt.hpp"
#include "common/options.hpp"
#include "common/output.hpp"
#include "common/sizes.hpp"

namespace nqueens::cli {
namespace {

const Option kOne{"--one", "", "Expect any one solution, and not all of them or their total"};
const Option kTimeLimitOfRun{kTimeLimit.name, kTimeLimit.value,
                             "End the program after this long on a size (default 10)"};

std::vector<int> sizes_to_grade(std::vector<std::string> words, const GradeOptions& options) {
  std::vector<int> sizes;
  const auto check = [&](Size size) { check_limits(variants::Problem(size.shape()), options); };
  for_each_size({words.empty() ? std::vector<std::string>{"1..8"} : std::move(words), {}}, check,
                [&](Size size) {
                  if (sizes.size() == 100'000)
                    throw Error("there are more sizes than the limit of 100000");
                  sizes.push_back(size.shape().rows);
                  return ExitCode::done;
                });
  return sizes;
}

ExitCode run_grade(const Arguments& arguments) {
  const std::vector<std::string>& words = arguments.operands;
  const auto program = std::ranges::find_if_not(words, [](const std::string& word) {
    return std::isdigit(static_cast<unsigned char>(word[0])) != 0 && !names_a_file(word);
  });
  if (program == words.end())
    throw Error("grade needs your program's command, as in nqueens grade 1..10 -- ./mine");
  arguments.refuse_together(kOne, {kRequire});
  std::vector<std::string> no_operands;
  const Reading reading = chosen_reading(arguments, no_operands);
  if (reading.shape) throw Error("grade takes its sizes before the command, and not as --size");
  GradeOptions options{.one = arguments.has(kOne),
                       .required = chosen_requirement(arguments),
                       .reading = reading.options,
                       .control = {.stop = interrupt_token()}};
  options.time_limit = arguments.positive_number(kTimeLimit).value_or(options.time_limit);
  const auto print = [&](const SizeGrade& graded) {
    print_case(arguments,
               {{"n", graded.size},
                {"correct", graded.correct()},
                {"seconds", graded.seconds},
                {"status", std::string(name(graded.status))},
                {"text", graded.text},
                {"time_growth", graded.time_growth ? JsonValue(*graded.time_growth) : nullptr},
                {"likely_causes", graded.likely_causes}},
               describe(graded));
    output().flush();
    return true;
  };
  const GradeReport report = grade(
      {program, words.end()}, sizes_to_grade({words.begin(), program}, options), print, options);
  if (!report.complete) return exit_code_for(report.stopped_by);
  if (!arguments.has(kJson)) output().line(describe(report));
  return report.smallest_failure ? ExitCode::no : ExitCode::done;
}

}  // namespace

Command grade_command() {
  OptionGroup reading{notation_options(), "Boards"};
  reading.options.push_back(kBase);
  return {
      .name = "grade",
      .summary = "Run your program on each size, and judge what it prints",
      .operands = "SIZES -- COMMAND",
      .operands_help =
          "The sizes are 1..8 if none. The command gets each on standard input, and in place of {}",
      .options = {{{kOne, kRequire, kTimeLimitOfRun, kJson}}, reading},
      .examples = {"nqueens grade 1..10 -- ./mine",
                   "nqueens grade 4..12 --time-limit 2 --require list -- python3 mine.py {}"},
      .run = run_grade};
}

}  // namespace nqueens::cli
