#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "api/notation.hpp"
#include "cli/command.hpp"
#include "cli/json.hpp"
#include "nqueens/board.hpp"

namespace nqueens::cli {

/// The options that SolutionPrinter reads, beside the --base of case_options().
std::vector<Option> printer_options();

/// Prints the solutions of one case after another: begin(), any number of print(), then end().
/// Under --json a case is one object: "n", then "solutions" (or "solution"), then end()'s fields.
class SolutionPrinter {
 public:
  enum class PerCase { many, at_most_one };

  /// Throws Error for options that do not go together.
  explicit SolutionPrinter(const Arguments& arguments, PerCase per_case = PerCase::many);

  Format format() const { return options_.format; }
  /// Throws Error for a size past the format's limit.
  void check_size(std::uint64_t size) const;

  /// Prints nothing yet. The board must last until end(): pictures show its holes.
  void begin(const Board& board);
  /// For an empty board, which may be larger than a Board can be.
  void begin(std::uint64_t size);

  void print(PlacementView solution);
  /// Prints the next rows of a solution, which ends with the board's last row.
  void print_rows(std::span<const std::int64_t> columns);

  /// The last line, such as "none", is printed unless it is empty or --json was given.
  void end(const JsonFields& fields, std::string_view last_line = {});

 private:
  template <class Column>
  void write_rows(std::span<const Column> columns);
  void open_json_solution();
  void add_picture(PlacementView solution);
  std::string json_start() const;

  WriteOptions options_;
  bool json_;
  PerCase per_case_;
  bool printed_grid_ = false;

  std::uint64_t size_ = 0;
  Board empty_board_{0};
  const Board* board_ = nullptr;              // for pictures
  std::optional<detail::LineWriter> writer_;  // for the other formats
  std::size_t rows_per_piece_ = 0;
  std::uint64_t next_row_ = 0;
  std::uint64_t solutions_ = 0;
  Placement gathered_;
  std::vector<Placement> sheet_;
};

}  // namespace nqueens::cli
