#include "cli/problem_printer.hpp"

#include <utility>

#include "cli/solution_printer.hpp"
#include "common/case_report.hpp"
#include "common/options.hpp"
#include "common/output.hpp"

namespace nqueens::cli {
namespace {

const Option kBoardFormat{"--format",
                          "F",
                          "The notation to write (default grid)",
                          {format_names().begin(), format_names().end()}};

}  // namespace

OptionGroup ProblemPrinter::option_group() { return {{kBoardFormat, kSeparator, kJson}}; }

ProblemPrinter::ProblemPrinter(const Arguments& arguments)
    : options_(
          chosen_writing(arguments, format_named(arguments.text(kBoardFormat).value_or("grid")))),
      json_(arguments.has(kJson)) {}

void ProblemPrinter::print(const variants::Problem& problem, JsonFields fields) {
  const std::string text = to_text(problem, options_);
  if (json_) {
    fields.insert(fields.begin(), {"text", text});
    return output().line(json_object(problem_fields(problem, fields)));
  }
  if (!std::exchange(is_first_, false)) {
    if (options_.format == Format::dimacs || options_.format == Format::minizinc) {
      throw Error("a solver takes one board a file; write each alone, or use --json");
    }
    if (takes_several_lines(options_.format)) output().line("");
  }
  output().line(text);
}

}  // namespace nqueens::cli
