#include "cli/solution_printer.hpp"

#include <algorithm>
#include <utility>

#include "cli/options.hpp"
#include "cli/output.hpp"
#include "nqueens/error.hpp"

namespace nqueens::cli {
namespace {

constexpr Option kFormat{"--format", "F", "How to write a solution",
                         "vector|grid|squares|fen|json|svg"};
constexpr Option kSeparator{"--separator", "TEXT", "What parts a vector (default: a space)"};

// Well under the output's buffer, so that it is nearly full when it is written.
constexpr std::size_t kPieceBytes = 1 << 13;

bool is_picture(Format format) { return format == Format::grid || format == Format::svg; }

WriteOptions chosen_options(const Arguments& arguments) {
  arguments.refuse_together(kJson, {kSeparator});
  const bool json = arguments.has(kJson);
  const Format format = format_named(arguments.text(kFormat).value_or("vector"));
  if (format != Format::vector && format != Format::json) {
    arguments.refuse_together(kJson, {kFormat});
  }
  if (arguments.has(kSeparator) && format != Format::vector && format != Format::squares) {
    throw Error("--separator applies to the formats vector and squares only; leave it out");
  }
  return {.format = json ? Format::json : format,
          .base = chosen_base(arguments),
          .separator = arguments.text(kSeparator).value_or(" ")};
}

}  // namespace

std::vector<Option> printer_options() { return {kFormat, kSeparator, kJson}; }

SolutionPrinter::SolutionPrinter(const Arguments& arguments, PerCase per_case)
    : options_(chosen_options(arguments)), json_(arguments.has(kJson)), per_case_(per_case) {}

void SolutionPrinter::check_size(std::uint64_t size) const {
  detail::check_format_size(options_.format, size);
}

void SolutionPrinter::begin(const Board& board) {
  begin(board.size());
  board_ = &board;
}

void SolutionPrinter::begin(std::uint64_t size) {
  check_size(size);
  size_ = size;
  next_row_ = solutions_ = 0;
  gathered_.clear();
  if (is_picture(options_.format)) {
    empty_board_ = Board(static_cast<std::int64_t>(size));
    board_ = &empty_board_;
  } else {
    writer_.emplace(size, options_);
    rows_per_piece_ = 1 + kPieceBytes / writer_->room_for(0);
  }
}

void SolutionPrinter::print(PlacementView solution) {
  if (writer_) return write_rows(solution);
  add_picture(solution);
}

void SolutionPrinter::print_rows(std::span<const std::int64_t> columns) {
  if (writer_) return write_rows(columns);
  gathered_.insert(gathered_.end(), columns.begin(), columns.end());
  if (gathered_.size() == size_) add_picture(std::exchange(gathered_, {}));
}

template <class Column>
void SolutionPrinter::write_rows(std::span<const Column> columns) {
  if (json_ && next_row_ == 0) open_json_solution();
  Output& out = output();
  while (!columns.empty()) {
    const auto piece = columns.first(std::min(columns.size(), rows_per_piece_));
    char* end = writer_->write(out.reserve(writer_->room_for(piece.size())), next_row_, piece);
    columns = columns.subspan(piece.size());
    next_row_ += piece.size();
    if (next_row_ == size_) {
      if (!json_) *end++ = '\n';
      next_row_ = 0;
      ++solutions_;
    }
    out.commit(end);
  }
}

std::string SolutionPrinter::json_start() const {
  return "{\"n\":" + std::to_string(size_) +
         (per_case_ == PerCase::many ? ",\"solutions\":[" : ",\"solution\":");
}

void SolutionPrinter::open_json_solution() { output().write(solutions_ == 0 ? json_start() : ","); }

void SolutionPrinter::add_picture(PlacementView solution) {
  if (options_.format == Format::svg) {
    detail::check_sheet_size(*board_, sheet_.size() + 1);
    sheet_.emplace_back(solution.begin(), solution.end());
    return;
  }
  std::vector<Square> queens;
  queens.reserve(solution.size());
  for (int row = 0; row < std::ssize(solution); ++row) queens.push_back({row, solution[row]});
  if (std::exchange(printed_grid_, true)) output().write("\n");
  output().line(to_text(Board(board_->size(), std::move(queens), board_->blocked()), options_));
}

void SolutionPrinter::end(const JsonFields& fields, std::string_view last_line) {
  if (next_row_ > 0) {
    // A solution that was cut short must not pass for a whole one.
    output().write(json_ ? "null]" : "...\n");
    ++solutions_;
  }
  if (!json_) {
    if (!sheet_.empty()) output().line(to_svg_sheet(*board_, std::exchange(sheet_, {})));
    if (!last_line.empty()) output().line(last_line);
    return;
  }
  if (solutions_ == 0) output().write(json_start());
  if (per_case_ == PerCase::many) {
    output().write("]");
  } else if (solutions_ == 0) {
    output().write("null");
  }
  output().line(fields.empty() ? "}" : json_object(fields).replace(0, 1, 1, ','));
}

}  // namespace nqueens::cli
