#include "cli/solution_printer.hpp"

#include "common/case_report.hpp"
#include "common/options.hpp"
#include "common/output.hpp"
#include "nqueens/error.hpp"

namespace nqueens::cli {
namespace {

Option format_option() {
  Option option{"--format", "F", "How to write a solution"};
  for (const std::string_view choice : format_names()) {
    // The last ones state a problem, for convert.
    if (format_named(choice) < Format::param) option.choices.push_back(choice);
  }
  return option;
}

const Option kSolutionFormat = format_option();

WriteOptions chosen_options(const Arguments& arguments) {
  arguments.refuse_together(kJson, {kSeparator});
  const Format format = format_named(arguments.text(kSolutionFormat).value_or("vector"));
  if (format != Format::vector && format != Format::json) {
    arguments.refuse_together(kJson, {kSolutionFormat});
  }
  return chosen_writing(arguments, arguments.has(kJson) ? Format::json : format);
}

void write_through(std::string_view text) {
  output().write(text);
  output().flush();
}

}  // namespace

WriteOptions chosen_writing(const Arguments& arguments, Format format) {
  if (arguments.has(kSeparator) && format != Format::vector && format != Format::squares) {
    throw Error("--separator applies to the formats vector and squares only; leave it out");
  }
  return {.format = format,
          .base = chosen_base(arguments),
          .separator = arguments.text(kSeparator).value_or(" ")};
}

OptionGroup printer_options() { return {{kSolutionFormat, kSeparator, kJson}}; }

SolutionPrinter::SolutionPrinter(const Arguments& arguments, PerCase per_case)
    : options_(chosen_options(arguments)),
      json_(arguments.has(kJson)),
      is_default_(!json_ && !arguments.has(kSolutionFormat) && !arguments.has(kSeparator)),
      per_case_(per_case),
      to_terminal_(output().is_terminal()),
      writer_(write_through, options_, json_ ? "" : "\n") {}

WriteOptions SolutionPrinter::options_for(const Extent& problem) const {
  const bool needs_grid = is_default_ && problem.variant && problem.variant->rules().stars > 1;
  return needs_grid ? WriteOptions{.format = Format::grid} : options_;
}

void SolutionPrinter::begin(const variants::Problem& problem) {
  if (const WriteOptions options = options_for(problem); options.format != format_) {
    format_ = options.format;
    writer_ = SolutionWriter(write_through, options);
  }
  writer_.begin(problem);
  case_fields_ = problem_fields(problem);
  printed_ = 0;
}

void SolutionPrinter::begin(std::uint64_t size) {
  if (format_ != options_.format) return begin(variants::Problem(static_cast<std::int64_t>(size)));
  writer_.begin(size);
  case_fields_ = {{"n", static_cast<std::int64_t>(size)}};
  printed_ = 0;
}

void SolutionPrinter::print(PlacementView solution) {
  // A pipe, too, gets the first solutions at once, since they may be minutes apart.
  constexpr std::uint64_t kFlushedToPipes = 32;
  open_solution();
  writer_.write(solution);
  if (printed_ <= kFlushedToPipes || to_terminal_) writer_.flush();
}

void SolutionPrinter::print_rows(std::span<const std::int64_t> columns) {
  if (!writer_.is_within_solution()) open_solution();
  writer_.write_rows(columns);
}

void SolutionPrinter::open_solution() {
  if (json_ && printed_ == 0) writer_.write_text(json_start());
  if (json_ && printed_ > 0) writer_.write_text(",");
  ++printed_;
}

std::string SolutionPrinter::json_start() const {
  return per_case_ == PerCase::many ? json_opening(case_fields_, "solutions") + '['
                                    : json_opening(case_fields_, "solution");
}

void SolutionPrinter::end(const JsonFields& fields, std::string_view last_line) {
  // A solution that was cut short must not pass for a whole one.
  if (writer_.is_within_solution()) writer_.write_text(json_ ? "null]" : "...\n");
  writer_.end();
  if (!json_) {
    if (!last_line.empty()) output().line(last_line);
    return;
  }
  if (printed_ == 0) output().write(json_start());
  if (per_case_ == PerCase::many) {
    output().write("]");
  } else if (printed_ == 0) {
    output().write("null");
  }
  output().line(json_closing(fields));
}

}  // namespace nqueens::cli
