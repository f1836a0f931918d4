#include <fmt/format.h>

#include <unordered_set>

#include "text/read/style.hpp"

namespace nqueens::detail::text {

using variants::Shape;

/// The option wins. An answer that is judged keeps its first base, since a board in the other is
/// off. Elsewhere a board that shows its base speaks for itself, and the rest follow it.
int Style::settle_base(Notation notation, std::optional<int> shown) {
  std::optional<int>& settled = settled_bases_[notation == Notation::pairs ? 1 : 0];
  if (shown && !(settled && setting_.is_judged)) settled = shown;
  return base_ = setting_.options.base.value_or(settled.value_or(setting_.base()));
}

std::optional<int> Style::base_shown_by(Cells cells) const {
  const Shape shape = setting_.shape_for(std::ssize(cells));
  if (count(cells, shape.columns) > 0) return 1;
  const auto zeros = count(cells, 0);
  const auto filled = count_if(cells, [](CellCode cell) { return cell >= 0; });
  const bool is_full = filled == shape.rows;
  bool is_from_zero = filled > 0 && zeros < 2 && count(cells, kNull) > 0;
  if (setting_.queens_for(shape) < shape.rows) {
    // A solution then has empty rows, and a 0 that would be a queen too many marks one.
    if (zeros > 0 && is_full) return 1;
    is_from_zero = zeros > 0 && (setting_.is_answer() || is_from_zero);
  } else if (setting_.is_answer()) {
    is_from_zero = is_from_zero || zeros == 1 || (zeros > 0 && setting_.is_judged);
  } else if (zeros == 1 && is_full && shape.rows >= kSmallestSolved) {
    is_from_zero = !shape.is_square() || is_permutation(cells);
  }
  return is_from_zero ? std::optional(0) : std::nullopt;
}

Sketch Style::take_vector(const Proposal& proposal) {
  TextRow row = take_();
  std::vector<CellCode>& cells = row.cells;
  if (row.number && proposal.width <= 1) cells = {*row.number};
  // Past the look ahead, a wrapped vector goes on until it has as many rows as its columns need.
  std::int64_t needed = 0;
  for (int taken = 1;
       taken < proposal.span || (proposal.span == kLookAhead && rows_[0].is_numbers()); ++taken) {
    if (taken >= proposal.span && std::ssize(cells) >= needed) {
      needed = setting_.shape ? setting_.shape->rows : highest_of(cells) + count(cells, 0);
      if (std::ssize(cells) >= needed) break;
    }
    const TextRow more = take_();
    const Cells part = more.number ? Cells(&*more.number, 1) : more.cells;
    cells.insert(cells.end(), part.begin(), part.end());
  }
  const Cells entries = Cells(cells).subspan(proposal.first);
  Sketch sketch{Notation::vector, setting_.shape_for(std::ssize(entries))};
  const auto [rows, columns] = sketch.shape;

  const bool is_open_question =
      !setting_.options.base && !(setting_.is_judged && settled_bases_[0]);
  std::optional<int> shown = is_open_question ? base_shown_by(entries) : std::nullopt;
  for (int ahead = 0; is_open_question && setting_.is_judged && !shown && ahead < kLookAhead;
       ++ahead) {
    const TextRow& next = rows_[ahead];
    if (next.is_numbers() && next.width() == row.width())
      shown = base_shown_by(Cells(next.cells).subspan(proposal.first));
  }
  // Zeros mark open rows, but not beside other such marks, or after a board from 0.
  if (is_open_question && !shown && !setting_.is_answer() && highest_of(entries) >= 0 &&
      (settled_bases_[0] == 0 ? count(entries, 0) > 1
                              : count(entries, 0) > 0 && any_of(entries, is_open))) {
    row.place.refuse("its 0 may be a column or an open row", {Remedy::base_zero, Remedy::base_one});
  }
  const int base = settle_base(Notation::vector, shown);
  if (row.is_compact && proposal.width > 1 && columns + base > 10)
    row.place.refuse("columns of two digits need spaces between them");

  const bool has_size = setting_.has_rows(rows);
  // An answer may have lost a queen, and kept the board's last column.
  if (setting_.is_judged && rows > 2 && setting_.shape == rows + 1 &&
      highest_of(entries) - base == rows)
    sketch.shape = rows + 1;
  sketch.queens.reserve(count_if(entries, [&](CellCode cell) { return cell >= base; }));
  for (int at = 0; at < rows; ++at) {
    const CellCode cell = entries[at];
    if (cell >= base) sketch.queens.push_back({at, cell - base});
    if (cell - base < sketch.shape.columns) continue;
    const Remedy remedy = cell == columns ? Remedy::base_one : Remedy::give_shape;
    const int side = std::max(columns, setting_.shape.value_or(0).columns);
    const bool is_near = rows > 2 && highest_of(entries) - 1 <= side;
    const auto cause =
        fmt::format("entry {} is off a board numbered {} to {}", at + 1, base, columns - 1 + base);
    fault(row.place.error(cause, {row.number ? Remedy::sized : remedy}),
          is_near + has_size + setting_.has_fitted >= 2);
  }
  if (!setting_.shape && setting_.allows(Notation::grid) && rows > kSmallestSolved &&
      entries[0] == rows - 1 && is_permutation(entries.subspan(1)) && !is_permutation(entries)) {
    row.place.refuse("its first number may be a column or its size",
                     {Remedy::sized, Remedy::read_vectors});
  }
  return sketch;
}

Sketch Style::take_pairs(std::optional<int> announced) {
  const bool are_blocked = setting_.options.pairs_are_blocked == true;
  const TextPlace start = rows_[0].place;
  std::vector<Square> squares;
  std::unordered_set<int> rows_used;
  std::pair<int, TextPlace> lowest = {kOffAnyBoard, start};
  std::pair<int, TextPlace> highest = {0, start};
  std::string key;
  bool shares_lines = false;
  // A list of queens that is not ended otherwise ends once it fills the board.
  const auto goes_on = [&](const TextRow& next) {
    std::string next_key;
    const auto pair = pair_in(next, &next_key);
    if (next.gap == Gap::wall || next_key != key) return false;
    if (!pair) return next.is_numbers() && !setting_.is_answer() && !setting_.options.sized;
    shares_lines = shares_lines || next.gap == Gap::touching;
    if (are_blocked || (next.gap == Gap::touching && !setting_.is_judged)) return true;
    const Shape shape =
        setting_.shape.value_or(std::min(highest.first, Board::max_size - 1) + (lowest.first == 0));
    const bool is_full = std::ssize(squares) >= setting_.queens_for(shape);
    const bool repeats_row = rows_used.contains(pair->row);
    if (next.gap == Gap::touching) return !is_full || !repeats_row;
    if (shares_lines && next.depth == 0) return setting_.is_answer() && !is_full && !repeats_row;
    if (next.gap == Gap::blank_line) return !is_full && !repeats_row;
    return !is_full || !repeats_row || shape.rows < kSmallestSolved;
  };
  while (announced ? std::ssize(squares) < *announced : squares.empty() || goes_on(rows_[0])) {
    if (rows_.has_ended())
      start.refuse(fmt::format("the input ends after {} of its pairs", squares.size()));
    const auto pair = pair_in(rows_[0], &key);
    const TextRow row = take_();
    if (!pair) row.place.refuse("a pair is two numbers, the row and then the column");
    const auto [least, most] = std::minmax(pair->row, pair->column);
    if (least < lowest.first) lowest = {least, row.place};
    if (most > highest.first) highest = {most, row.place};
    squares.push_back(*pair);
    if (setting_.is_answer() || !setting_.shape) rows_used.insert(pair->row);
  }

  const std::int64_t pairs = std::ssize(squares);
  // Without a size, they must be an answer's, or fill a board.
  const bool fills_board = pairs >= kSmallestSolved && pairs - 1 + lowest.first == highest.first &&
                           lowest.first <= 1 && std::ssize(rows_used) == pairs;
  if (!setting_.shape && (setting_.place || are_blocked || !(setting_.is_answer() || fills_board)))
    start.refuse("pairs need the board's size", {Remedy::give_size});
  const Shape filled = setting_.shape.value_or(pairs / setting_.stars);
  const bool has_last =
      rows_used.contains(filled.rows) || count(squares, filled.columns, &Square::column) > 0;
  const bool was_assumed = setting_.follows(Form::pairs) && !settled_bases_[1] &&
                           !setting_.options.base && !setting_.is_answer();
  const auto shown =
      lowest.first == 0 || has_last ? std::optional<int>(lowest.first > 0) : std::nullopt;
  const int base = settle_base(Notation::pairs, shown);
  if (was_assumed && base == 0) lowest.second.refuse("earlier pairs had no 0", {Remedy::base_zero});
  // Queens that are numbered from 1 may still stand in columns from 0.
  const bool rows_are_labels = setting_.is_answer() && base == 0 && !setting_.options.base &&
                               !rows_used.contains(0) && rows_used.contains(filled.rows) &&
                               std::ssize(rows_used) == filled.rows;
  // A queen may be missing, so the last row or column says more than their number does.
  const std::int64_t needed = std::int64_t{highest.first} + 1 - base - rows_are_labels;
  const Shape shape = setting_.shape.value_or(std::clamp(
      needed, pairs / setting_.stars, std::min<std::int64_t>(2 * pairs, Board::max_size)));
  for (Square& square : squares) {
    square = {square.row - base - rows_are_labels, square.column - base};
    const bool is_low = std::min(square.row, square.column) < 0;
    if (!is_low && square.row < shape.rows && square.column < shape.columns) continue;
    const Remedy remedy = base == 0 && has_last ? Remedy::base_one : Remedy::give_size;
    const auto cause =
        fmt::format("it is off a board of size {}, numbered from {}", name(shape), base);
    fault(is_low ? lowest.second.error(cause, {Remedy::base_zero})
                 : highest.second.error(cause, {remedy}),
          setting_.has_fitted || (pairs == shape.rows && needed <= pairs + 2));
  }
  Sketch sketch{Notation::pairs, shape};
  (are_blocked ? sketch.blocked : sketch.queens) = std::move(squares);
  return sketch;
}

Sketch Style::take_squares() {
  constexpr int kChessboard = 8;
  TextRow row = take_();
  std::vector<CellCode>& cells = row.cells;
  // An answer may have one square on each line.
  const bool is_column = row.width() == 2 && setting_.is_answer();
  while (is_column &&
         !(setting_.shape && row.width() / 2 >= setting_.queens_for(*setting_.shape))) {
    const TextRow& next = rows_[0];
    if (next.kind != row.kind || next.width() != 2 || next.gap > Gap::line || next.cells == cells)
      break;
    std::ranges::copy(take_().cells, std::back_inserter(cells));
  }
  const int squares = row.width() / 2;
  const bool fills_board =
      (setting_.is_answer() || (squares > kChessboard && highest_of(cells) == squares)) &&
      !setting_.place;
  Sketch sketch{Notation::squares,
                setting_.shape.value_or(fills_board ? squares / setting_.stars : kChessboard)};
  for (int i = 0; i < squares; ++i) {
    const auto [file, rank] = std::pair(cells[2 * i], cells[2 * i + 1]);
    sketch.queens.push_back({sketch.shape.rows - rank, file - 1});
    if (file <= sketch.shape.columns && rank >= 1 && rank <= sketch.shape.rows) continue;
    const auto cause =
        fmt::format("square {} is off a board of size {}", i + 1, name(sketch.shape));
    fault(row.place.error(cause, {Remedy::give_size}), setting_.has_fitted);
  }
  const auto is_twice = [&](CellCode cell) { return count(cells, cell) == 2; };
  if (!setting_.shape && !fills_board && squares >= kSmallestSolved && squares < kChessboard &&
      highest_of(cells) == squares && all_of(cells, is_twice)) {
    row.place.refuse("the squares fill a smaller board than that of size 8", {Remedy::give_size});
  }
  return sketch;
}

}  // namespace nqueens::detail::text
