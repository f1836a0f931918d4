#include "cli/problem_printer.hpp"

#include <utility>

#include "cli/solution_printer.hpp"
#include "common/case_control.hpp"
#include "common/case_report.hpp"
#include "common/options.hpp"
#include "common/output.hpp"
#include "nqueens/puzzles/book.hpp"

namespace nqueens::cli {
namespace {

constexpr std::string_view kBook = "book";

Option board_format_option() {
  Option option{"--format",
                "F",
                "The notation to write (default grid), or a book to print",
                {format_names().begin(), format_names().end()}};
  option.choices.push_back(kBook);
  return option;
}

const Option kBoardFormat = board_format_option();

/// Whether a board's text alone would read back with another shape, or run into the next board.
bool needs_size(const variants::Problem& problem, Format format, bool is_first) {
  constexpr int kChessboard = 8;
  int row = 0;
  const bool is_full =
      std::ranges::all_of(problem.queens(), [&](Square queen) { return queen.row == row++; }) &&
      row == problem.shape().rows && row >= 4;
  if (format == Format::svg || format >= Format::param) return false;
  // A grid that is too short for a square is refused without its size, and so never misread.
  const bool is_short_grid =
      format == Format::grid && is_first && problem.shape().rows < problem.shape().columns;
  if (!problem.shape().is_square()) return !is_short_grid;
  if (format == Format::squares) return problem.queens().empty() || problem.shape() != kChessboard;
  return format == Format::pairs && !is_full;
}

}  // namespace

OptionGroup ProblemPrinter::option_group() { return {{kBoardFormat, kSeparator, kJson}}; }

ProblemPrinter::ProblemPrinter(const Arguments& arguments)
    : arguments_(arguments),
      is_book_(arguments.text(kBoardFormat) == kBook),
      options_(chosen_writing(
          arguments,
          is_book_ ? Format::svg : format_named(arguments.text(kBoardFormat).value_or("grid")))),
      json_(arguments.has(kJson)) {
  if (is_book_ && json_) throw Error("--json cannot be used with --format book; leave one out");
}

void ProblemPrinter::expect(std::uint64_t problems) const {
  if (is_book_) puzzles::check_book_holds(problems);
}

ExitCode ProblemPrinter::finish() {
  if (book_.empty()) return ExitCode::done;
  CaseControl run(arguments_);
  const puzzles::Book book = puzzles::make_book(book_, run.control());
  run.finish();
  print_case(arguments_, {}, book.complete ? book.html : no_answer(book.stopped_by));
  return exit_code_for(book.stopped_by);
}

void ProblemPrinter::print(const variants::Problem& problem, JsonFields fields) {
  expect(book_.size() + 1);
  if (is_book_) return book_.push_back(problem);
  // Once one board has stated its size, that would hold for the next too.
  states_sizes_ = states_sizes_ || needs_size(problem, options_.format, is_first_ && !json_);
  const std::string text =
      (states_sizes_ ? "size " + name(problem.shape()) + '\n' : "") + to_text(problem, options_);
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
