#pragma once

#include <numeric>

#include "nqueens/variants/problem.hpp"
#include "text/read/rows.hpp"

// A matcher looks at the next rows and proposes a reading of them. It takes none, knows no other
// matcher, and never asks whether a reading would make a solution.
namespace nqueens::detail::text {

/// How many rows of a board a matcher may look at. A longer one is taken on trust from there.
inline constexpr int kLookAhead = 100;

enum class Form { vector, grid, regions, pairs, verbatim };

struct Proposal {
  bool is_whole() const { return span >= std::min(height, kLookAhead); }

  Form form;
  int span = 1;  ///< how many of the rows that it saw it explains
  /// The cells of each row that are data, after those that are labels or a frame.
  int first = 0;
  int width = 0;
  int height = 0;
  /// Whether a row of strokes, such as "- - - -", is one of a grid's, and no rule.
  bool strokes_are_rows = false;
};

/// What the caller, and the text so far, say about the next board.
struct Setting {
  /// How many queens a solution has on a board of this shape.
  std::int64_t queens_for(variants::Shape board) const {
    return stars * place.value_or(std::min(board.rows, board.columns));
  }
  /// The shape of a board with this many rows.
  variants::Shape shape_for(std::int64_t rows) const {
    return {rows, is_rectangle() ? shape->columns : rows};
  }
  bool is_rectangle() const { return shape && !shape->is_square(); }
  bool has_rows(std::int64_t rows) const { return shape && shape->rows == rows; }
  bool allows(Notation notation) const {
    return options.notation == Notation::automatic || options.notation == notation;
  }
  bool follows(Form form) const { return last && last->form == form; }
  /// Unless the text shows another.
  int base() const { return options.base.value_or(options.usual_base); }
  /// Otherwise a blank line ends a grid, unless there is one after every row.
  bool spans_blank_lines(int width, bool are_labels) const {
    return !is_answer() && (!are_labels || width >= kSmallestSolved);
  }
  bool is_answer() const { return options.whole_solutions; }

  const ReadOptions& options;
  const Symbols& symbols;
  std::optional<std::int64_t> place;
  int stars;
  /// The text is a program's whole answer for `shape`, so a board that does not fit is its fault.
  bool is_judged;
  std::optional<variants::Shape> shape{};
  /// The reading of the board before, whose template the next one likely repeats.
  std::optional<Proposal> last{};
  std::int64_t cases = 0;   ///< how many boards and outcomes have been read
  bool has_fitted = false;  ///< some board had the shape, so its template is known
  CellCode last_label = 0;  ///< the first cell of that board
  int table_width = 0;  ///< under a header of this many columns, each row starts with its number
};

std::optional<Proposal> match_vector(TextRows& rows, const Setting& setting);
std::optional<Proposal> match_pairs(TextRows& rows, const Setting& setting);
/// These two can start at a row further ahead.
std::optional<Proposal> match_grid(TextRows& rows, const Setting& setting, int start = 0);
std::optional<Proposal> match_regions(TextRows& rows, const Setting& setting, int start = 0);

/// Whether a row may be a rule, for it is one stroke over and over.
bool is_strokes(const TextRow& row, const Setting& setting);
/// Whether a row has a label twice, as most rows of a region puzzle do, and no board's vector.
bool repeats_a_label(const TextRow& row, const Symbols& symbols);
/// Whether each cell is one more than the last, or each one less: 1 2 3, or h g f.
bool counts_by_one(Cells cells);
/// Whether the cells are the numbers from 0 or from 1 on, each once.
bool is_permutation(Cells cells);
inline CellCode highest_of(Cells cells) {
  return std::reduce(cells.begin(), cells.end(), INT_MIN,
                     [](int a, int b) { return std::max(a, b); });
}
/// The row and column that a row gives, as two numbers or in words. `key` becomes its template.
std::optional<Square> pair_in(const TextRow& row, std::string* key = nullptr);

}  // namespace nqueens::detail::text
