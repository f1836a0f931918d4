#include "cli/answer_report.hpp"

#include "common/case_report.hpp"
#include "common/input.hpp"
#include "common/output.hpp"

namespace nqueens::cli {
namespace {

JsonFields fields_of(const AnswerReport& report) {
  const auto number = [&](const Integer& value) {
    return report.complete ? JsonValue(value.get_str()) : nullptr;
  };
  return with_ending(
      {{"correct", report.complete ? JsonValue(report.correct) : nullptr},
       {"count", number(report.solutions)},
       {"listed", number(to_integer(report.listed))},
       {"total", report.total ? number(*report.total) : nullptr},
       {"invalid", number(report.invalid.count)},
       {"repeated", number(report.repeated.count)},
       {"missing", number(report.missing.count)},
       {"lacks_list", report.lacks_list},
       {"lacks_total", report.lacks_total},
       {"first_invalid", report.invalid.first},
       {"first_repeated", report.repeated.first},
       {"first_missing", report.missing.first},
       {"out_of_order", report.out_of_order ? JsonValue(*report.out_of_order) : nullptr},
       {"likely_causes", report.likely_causes}},
      report.stopped_by);
}

}  // namespace

Required chosen_requirement(const Arguments& arguments) {
  return required_named(arguments.text(kRequire).value_or("either"));
}

ExitCode print_judgement(const Arguments& arguments, const std::string& path, CaseControl& run,
                         const std::function<AnswerReport(std::istream&)>& judge,
                         JsonFields fields) {
  Input input(path, run.control());
  if (input.is_terminal()) print_message("type or paste the answer; Ctrl-D ends");
  AnswerReport report;
  try {
    report = judge(input.stream());
  } catch (const Error& error) {
    // Text that the control cut short may not read, which is not its fault.
    if (!input.stopped_by()) throw error.at(input.name() + ", ");
    report.stopped_by = input.stopped_by();
  }
  run.finish();
  for (const JsonField& field : fields_of(report)) fields.push_back(field);
  print_case(arguments, fields, report.complete ? describe(report) : no_answer(report.stopped_by));
  if (!report.complete) return exit_code_for(report.stopped_by);
  return report.correct ? ExitCode::done : ExitCode::no;
}

}  // namespace nqueens::cli
