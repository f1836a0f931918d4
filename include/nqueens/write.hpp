#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "nqueens/extent.hpp"
#include "nqueens/text_sink.hpp"

namespace nqueens {

enum class Format {
  vector,    ///< 2 4 1 3
  grid,      ///< a line for each row, such as .Q#.; up to size 10,000
  squares,   ///< b4 d3 a2 c1
  fen,       ///< 1Q2/3Q/Q3/2Q1
  json,      ///< [2,4,1,3]; with several stars in a row, pairs such as [[1,2],[1,4],...]
  svg,       ///< a picture; up to size 1,000
  matrix,    ///< a line for each row, such as 0 1 0 0; up to size 10,000
  pairs,     ///< a line for each queen, such as 1 2
  rows,      ///< [".Q..","...Q","Q...","..Q."]; up to size 10,000
  param,     ///< a parameter file of CSPLib problem 079 or 080
  minizinc,  ///< a model, whose array q is the vector
  dimacs,  ///< clauses, with row r and column c, from 1, as variable (r - 1) x size + c; up to size
           ///< 200
  link,    ///< a region puzzle as an address at puzz.link
  sbn,     ///< a region puzzle in Star Battle Notation; sizes 5 to 25
};

/// Whether a board may take more than one line, so that a blank one parts it from the next.
constexpr bool takes_several_lines(Format format) {
  return format == Format::grid || format == Format::matrix || format == Format::pairs ||
         format == Format::param;
}

/// The names that the command line uses, in the order of the enumeration.
std::span<const std::string_view> format_names();
std::string_view name(Format format);
/// The inverse of name(). Throws Error for an unknown name.
Format format_named(std::string_view name);

struct WriteOptions {
  Format format = Format::vector;
  int base = 1;  ///< the number of the first column in vector, json and pairs: 0 or 1
  std::string separator = " ";  ///< between the items of vector and squares
};

/// A placement as text, without a final newline. Throws Error for a column that is off the board,
/// and for a size past the format's limit.
std::string to_text(PlacementView placement, const WriteOptions& options = {});

/// A problem as text, without a final newline. Throws Error for blocked squares in vector, json,
/// squares, fen, matrix or pairs, and for two queens in a row in vector or json. The grid of a
/// region puzzle shows its labels, under a line such as "10 10 2" if it has several stars, unless
/// it has queens or crosses. Only minizinc and dimacs state a variant's rules, up to 200 rows and
/// columns, and param refuses a variant.
std::string to_text(const variants::Problem& problem,
                    const WriteOptions& options = {.format = Format::grid});
void check_limits(const Extent& problem, const WriteOptions& options);

/// One SVG document that shows those of this library side by side. Any other text stands in its
/// place as words.
std::string join_pictures(std::span<const std::string_view> pictures);

/// Writes any number of solutions of any size, in memory that does not grow with either: begin(),
/// the solutions, then end(), for one board after another. Only the formats that draw a board
/// hold one solution whole, and an SVG sheet is held until its end.
class SolutionWriter {
 public:
  /// The ending follows each solution.
  explicit SolutionWriter(TextSink sink, WriteOptions options = {}, std::string ending = "\n");
  SolutionWriter(SolutionWriter&&) noexcept;
  SolutionWriter& operator=(SolutionWriter&&) noexcept;
  ~SolutionWriter();

  /// Throws Error for a size past the format's limit. An empty row is written as a dot, and in
  /// json as null.
  void begin(const variants::Problem& problem);
  /// For an empty board, which may be larger than a Board can be.
  void begin(std::uint64_t size);

  /// These two throw Error for columns that do not fit the board.
  void write(PlacementView solution);
  /// The next rows of a solution, as construct() gives them.
  void write_rows(std::span<const std::int64_t> columns);
  /// Whether some rows of a solution have been written, but not all.
  bool is_within_solution() const;
  /// Other text, in its place among the solutions.
  void write_text(std::string_view text);

  /// Text reaches the sink in large pieces, and the rest at these two.
  void flush();
  void end();

 private:
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace nqueens
