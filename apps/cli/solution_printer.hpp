#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "common/command.hpp"
#include "common/json.hpp"
#include "nqueens/variants/text.hpp"

namespace nqueens::cli {

inline const Option kSeparator{"--separator", "TEXT", "What parts a vector (default: a space)"};

/// A format, with --base and --separator. Throws Error if it takes no separator.
WriteOptions chosen_writing(const Arguments& arguments, Format format);

/// The options that SolutionPrinter reads, beside --base.
OptionGroup printer_options();

/// Prints the solutions of one case after another: begin(), any number of print(), then end().
/// Under --json a case is one object: problem_fields(), then "solutions" (or "solution"), then
/// end()'s fields.
class SolutionPrinter {
 public:
  enum class PerCase { many, at_most_one };

  /// Throws Error for options that do not go together.
  explicit SolutionPrinter(const Arguments& arguments, PerCase per_case = PerCase::many);

  const WriteOptions& options() const { return options_; }
  /// By default, a solution with several stars in a row is a grid.
  WriteOptions options_for(const Extent& problem) const;

  /// Prints nothing yet.
  void begin(const variants::Problem& problem);
  /// For an empty board, which may be larger than a Board can be.
  void begin(std::uint64_t size);

  void print(PlacementView solution);
  /// Prints the next rows of a solution, which ends with the board's last row.
  void print_rows(std::span<const std::int64_t> columns);
  void flush() { writer_.flush(); }
  /// How many solutions this case has begun.
  std::uint64_t printed() const { return printed_; }

  /// The last line, such as "none", is printed unless it is empty or --json was given.
  void end(const JsonFields& fields, std::string_view last_line = {});

 private:
  void open_solution();
  std::string json_start() const;

  WriteOptions options_;
  bool json_;
  bool is_default_;
  Format format_ = options_.format;  // the writer's
  PerCase per_case_;
  bool to_terminal_;
  SolutionWriter writer_;
  JsonFields case_fields_;
  std::uint64_t printed_ = 0;
};

}  // namespace nqueens::cli
