#include "text/read/reader.hpp"

#include <fmt/format.h>

#include <cmath>
#include <set>
#include <tuple>

#include "model/limits.hpp"

namespace nqueens::detail::text {
namespace {

using variants::ReadProblem;
using variants::Shape;

/// The options, with the notation that some of them imply.
ReadOptions checked(ReadOptions options, std::optional<Shape> shape) {
  if (const int base = options.base.value_or(options.usual_base); base != 0 && base != 1)
    throw Error("the base is 0 or 1");
  if (options.size.value_or(0) < 0 || options.diagonals.value_or(0) < 0) {
    throw Error("neither a size nor a number of diagonals can be negative");
  }
  check_stars(options.stars.value_or(1));
  const auto imply = [&](Notation notation, std::string_view option) {
    if (options.notation == Notation::automatic) options.notation = notation;
    if (options.notation == notation) return;
    throw Error(fmt::format("{} applies to the notation {} only", option, name(notation)));
  };
  if (options.pairs_are_blocked == true) imply(Notation::pairs, "the kind of pairs");
  if (options.diagonals) imply(Notation::param, "a number of diagonals");
  if (options.content == Content::regions) imply(Notation::grid, "reading regions");
  if (options.sized && (options.notation == Notation::param || (shape && !shape->is_square()))) {
    throw Error("sizes cannot stand before the boards of a param file or a rectangle");
  }
  return options;
}

/// Contests often start with the number of cases. Taken as a size, that would not fit what follows,
/// which has a size of its own.
bool is_count_of_cases(TextRows& rows) {
  const auto cases = rows[0].number;
  if (cases <= 0) return false;
  const TextRow& second = rows[1];
  if (!second.is_numbers() || second.width() == cases) return false;
  if (!second.number)
    return second.width() > 2 && second.cells[0] == second.width() - 1 && second.width() > cases;
  return second.number > 1 && rows[2].width() == second.number && !rows[2].number;
}

}  // namespace

Reader::Reader(std::istream& input, const ReadOptions& options, const variants::Rules& rules,
               std::optional<Shape> shape, FigureSink judge, bool has_shortcuts)
    : options_(checked(options, shape)),
      rules_(rules),
      given_shape_(shape ? shape : options.size),
      setting_{options_, symbols_, rules.place, options_.stars.value_or(rules.stars),
               judge != nullptr},
      rows_(
          input, symbols_, options_.notation,
          [this](const auto& text) { hear(text.text, text.place); }, has_shortcuts),
      judge_(std::move(judge)) {}

std::uint64_t Reader::take_permutation(Placement& columns) {
  const int size =
      setting_.follows(Form::vector) && setting_.last->first == 0 ? setting_.last->width : 0;
  if (size < kSmallestSolved || size > 63 || !setting_.is_answer() || setting_.is_rectangle())
    return 0;
  if (options_.sized || options_.explain || stated_shape_ || rules_.regions) return 0;
  if (setting_.is_judged && !(setting_.has_rows(size) && style_.has_base())) return 0;
  const std::uint64_t line = rows_.take_plain(columns, [&] {
    // 1 2 3 4 may label the columns of a grid.
    if (std::ssize(columns) != size || columns[1] - columns[0] == 1) return false;
    std::uint64_t used = 0;
    for (int& column : columns)
      used |= std::uint64_t{1} << std::min<unsigned>(column -= style_.base(), 63);
    return used + 1 == std::uint64_t{1} << size;
  });
  if (line != 0) ++setting_.cases;
  return line;
}

std::optional<ReadProblem> Reader::next() {
  if (const std::uint64_t line = take_permutation(columns_)) {
    variants::Problem problem(Board::from_placement(columns_), rules_);
    return ReadProblem{std::move(problem), Notation::vector, line, Outcome::solved, style_.base()};
  }
  bool has_size = false;
  pairs_to_come_.reset();
  while (!coded_.empty() || (!ended_ && !rows_.has_ended())) {
    if (!coded_.empty() || take_codes()) {
      ReadProblem puzzle = std::move(coded_.front());
      coded_.pop_front();
      return puzzle;
    }
    const TextRow& row = rows_[0];
    if (options_.sized && !has_size && row.kind < Kind::rule && !is_strokes(row, setting_)) {
      has_size = take_size();
      ended_ = !has_size;
      if (pairs_to_come_) return take_board({Form::pairs});
      continue;
    }
    note_size(row);
    if (!has_size) setting_.shape = given_shape_ || !is_binding_ ? given_shape_ : stated_shape_;
    if (auto outcome = take_outcome()) return outcome;
    if (skip_star_header() || skip_header() || skip_totals() || split_row()) continue;
    if (const auto proposal = choose()) return take_board(*proposal);
    take_prose();
  }
  if (has_size)
    TextPlace(last_line_, name(*setting_.shape)).refuse("the input ends before its board");
  if (setting_.cases > 0 || !first_prose_ || ended_ || (has_total_ && judge_)) return {};
  if (has_total_) first_prose_->refuse("the input holds only a total", {Remedy::verify_all});
  first_prose_->refuse("the input holds no board, only text such as this");
}

/// Returns false for the 0 that ends the input.
bool Reader::take_size() {
  if (setting_.cases == 0 && is_count_of_cases(rows_))
    explain(rows_.take().place, "the number of cases");
  TextRow& row = rows_[0];
  const CellCode size = row.number.value_or(row.has_cells() && !row.is_compact ? row.cells[0] : -1);
  if (size < 0 || size > Board::max_size) row.place.refuse("it is not a size from 0 to 2000000000");
  const auto header = pair_in(row);
  if (size == 0 && !row.number && header != Square{0, 0}) row.place.refuse("more follows size 0");
  setting_.shape = size;
  // "N M" stands above M pairs.
  if (header && size > 0 && setting_.allows(Notation::pairs) &&
      (!setting_.allows(Notation::vector) ||
       (size > 2 && (header->column == 0 || pair_in(rows_[1]))))) {
    pairs_to_come_ = header->column;
  } else if (row.number || size == 0) {
    explain(take_row().place, "a size");
  } else if (header) {
    row.set_number(fmt::format("{:0{}}", header->column, std::min(size, 10)));
  } else {
    row.cells.erase(row.cells.begin());
  }
  return size > 0;
}

/// Splits a row that holds all the pairs or rows of a board, or all the vectors of an answer.
bool Reader::split_row() {
  const TextRow& row = rows_[0];
  const int cells = row.width();
  const std::optional<Shape>& shape = setting_.shape;
  const CellCode highest = highest_of(row.cells);
  if (row.kind == Kind::squares && setting_.is_answer() && !setting_.place &&
      !setting_.is_rectangle()) {
    return highest >= kSmallestSolved && rows_.split(2 * setting_.stars * std::min(highest, cells));
  }
  if (options_.content != Content::boards && cells >= 16 && count(row.cells, highest) > 1 &&
      symbols_.meaning(row.cells[0]) == Meaning::unknown && !match_regions(rows_, setting_)) {
    const auto labels = std::ssize(std::set(row.cells.begin(), row.cells.end()));
    if (labels * labels == cells) return rows_.split(static_cast<int>(labels));
  }
  if (!row.has_cells() || cells < 3) return false;
  const bool is_expected =
      shape && ((cells == shape->rows && row.is_numbers()) || cells == shape->columns);
  int width = 0;
  if (options_.notation == Notation::pairs) {
    width = row.is_compact ? 0 : 2;
  } else if (is_expected) {
    return false;
  } else if (highest > 1) {
    if (!setting_.is_answer() || row.is_compact || cells < 2 * kSmallestSolved) return false;
    bool are_pairs =
        is_bit(row.cells[0]) && (shape ? cells == 2 * shape->rows : highest <= cells / 2);
    for (int i = 0; are_pairs && i < cells; i += 2)
      are_pairs = row.cells[i] == row.cells[0] + i / 2;
    const int rows = shape ? shape->rows : std::min(highest, cells) + (count(row.cells, 0) > 0);
    const bool are_vectors =
        rows >= kSmallestSolved && 2 * rows <= cells &&
        (shape ? highest - 1 <= shape->columns : is_permutation(Cells(row.cells).first(rows)));
    width = are_pairs ? 2 : are_vectors ? rows : 0;
  } else if (options_.notation != Notation::vector) {
    // Without a size, it takes a queen for each row to show that a line is a whole grid.
    const Shape grid = shape.value_or(std::llround(std::sqrt(cells)));
    if (std::int64_t{grid.rows} * grid.columns != cells) return false;
    const auto queens = count_if(row.cells, [&](CellCode cell) {
      return cell == 1 || symbols_.meaning(cell) == Meaning::queen;
    });
    const bool is_filled = grid.rows >= kSmallestSolved &&
                           (queens == grid.rows || (setting_.is_answer() && queens > 2));
    width = shape || is_filled ? grid.columns : 0;
  }
  return rows_.split(width);
}

std::optional<Proposal> Reader::choose() {
  if (options_.content == Content::regions ||
      (setting_.follows(Form::regions) && !setting_.is_answer()))
    return choose_regions();
  const TextRow& row = rows_[0];
  const bool is_prose = row.kind == Kind::prose;
  const bool may_start_param =
      is_prose && row.text.size() < 20 && starts_param(row.text + " init=");
  if (row.kind == Kind::verbatim || (may_start_param && rows_[1].origin == Origin::param)) {
    return Proposal{Form::verbatim};
  }
  if (row.kind == Kind::cells && row.cells.empty()) {
    pairs_to_come_ = 0;  // an empty list that is no outcome is a board without squares
    return Proposal{Form::pairs};
  }
  if (setting_.shape == 2 && !setting_.is_judged && !options_.sized &&
      options_.notation == Notation::automatic && row.origin == Origin::line && pair_in(row)) {
    row.place.refuse("it may be a vector or a pair", {Remedy::read_vectors, Remedy::read_pairs});
  }

  // An answer may draw its queens among the labels. Otherwise a puzzle must come first.
  const bool is_marked = setting_.is_answer() && !row.is_numbers() && (!is_prose || row.is_compact);
  const auto are_neighbors = [](int a, int b) { return a > 0 && b - 1 == a; };
  if ((is_marked || (setting_.cases == 0 && !setting_.is_answer())) &&
      setting_.allows(Notation::grid) && row.width() >= kSmallestSolved &&
      (is_prose || row.depth > 0 || repeats_a_label(row, symbols_) ||
       std::ranges::adjacent_find(row.cells, are_neighbors) != row.cells.end())) {
    const auto puzzle = match_regions(rows_, setting_);
    int repeating = 0;
    for (int i = 0; puzzle && i < puzzle->span; ++i)
      repeating += repeats_a_label(rows_[i], symbols_);
    if (puzzle && 2 * repeating >= puzzle->height) {
      if (is_marked || options_.content == Content::either)
        return is_marked ? puzzle : choose_regions();
      row.place.refuse("it starts a grid of region labels, which is no board",
                       {Remedy::read_regions, Remedy::read_vectors});
    }
  }

  // Pairs exclude the others. Of those, the one that explains more rows wins.
  if (const auto pairs = match_pairs(rows_, setting_)) return pairs;
  const auto grid = match_grid(rows_, setting_);
  if (grid && grid->is_whole()) return grid;
  const auto vector = match_vector(rows_, setting_);
  return grid && (!vector || grid->span > vector->span) ? grid : vector;
}

/// Squares are queens only under a name that says so, or none.
void Reader::check_name(const TextRow& row, const Proposal& proposal) const {
  const bool is_pairs = proposal.form == Form::pairs;
  const bool is_drawn = !is_pairs && (!row.is_numbers() || symbols_.names_a_digit());
  const bool is_answer = setting_.is_answer();
  if (options_.pairs_are_blocked || is_drawn || (is_answer && !is_pairs && row.lead.empty()))
    return;
  const auto& own = row.kind == Kind::prose ? row.text : row.name.empty() ? row.lead : row.name;
  const std::string& name = any_of(own, is_letter) ? own : heading_;
  const bool is_known =
      mentions(name, {Topic::queen, Topic::solution, Topic::board, Topic::row, Topic::total});
  const bool is_label = &name == &own || trimmed(name).ends_with(':');
  const bool is_unclear = is_label && (!(is_known || mentions(name, {Topic::size})) ||
                                       mentions(own, {Topic::negation}));
  if (mentions(name, {Topic::blocked}) || (is_pairs && is_unclear && !is_answer)) {
    const Remedy remedy = pair_in(row) ? Remedy::name_pairs : Remedy::draw_blocked;
    row.place.refuse(quote(trimmed(name, " \t\":={")) + " would be read as queens", {remedy});
  }
  // A word with nothing to set it off may be an entry that went wrong.
  if (proposal.form != Form::vector || row.origin != Origin::line) return;
  const char joint = row.lead.empty() || is_known ? ':' : row.lead.back();
  const bool is_entry = is_answer ? joint == ',' && !has(row.lead, " ") && !is_digit(row.lead[0])
                                  : !is_one_of(joint, ":=).]>");
  if (is_entry) row.place.refuse(quote(trimmed(row.lead, ",")) + kIsNoEntry);
  if (!is_answer && !row.tail.empty() && row.tail.find_first_of(" :=(") == row.tail.npos)
    row.place.refuse(quote(row.tail) + kIsNoEntry);
}

Sketch Reader::take_sketch(const Proposal& proposal) {
  const TextRow& row = rows_[0];
  if (proposal.form == Form::vector) return style_.take_vector(proposal);
  if (proposal.form == Form::verbatim) {
    if (row.origin == Origin::model) return take_model(rows_, setting_);
    const bool is_param = row.origin == Origin::param || row.kind == Kind::prose;
    return is_param ? take_param(rows_, setting_) : take_fen(take_row(), setting_);
  }
  if (proposal.form == Form::pairs) {
    if (!setting_.shape && (!setting_.is_answer() || setting_.place))
      setting_.shape = stated_shape_;
    if (row.kind == Kind::squares) return style_.take_squares();
    if (pairs_to_come_) {
      const TextPlace header = take_row().place;
      if (!setting_.shape) header.refuse("an empty list needs a size", {Remedy::give_size});
      if (pairs_to_come_ == 0) return {Notation::pairs, *setting_.shape};
      if (rows_.has_ended()) header.refuse("the input ends before its pairs");
    }
    return style_.take_pairs(pairs_to_come_);
  }
  Sketch sketch = style_.take_grid(proposal);
  // The player's queens may follow a puzzle.
  const auto is_known = [&](CellCode cell) { return symbols_.meaning(cell) != Meaning::unknown; };
  if (sketch.regions && rows_[0].width() == proposal.width && all_of(rows_[0].cells, is_known) &&
      !is_strokes(rows_[0], setting_) && !match_regions(rows_, setting_)) {
    const auto regions = sketch.regions;
    sketch = style_.take_grid({Form::grid, 1, 0, proposal.width, proposal.height, true});
    sketch.regions = regions;
  }
  return sketch;
}

ReadProblem Reader::take_board(const Proposal& proposal) {
  const TextRow& row = rows_[0];
  const TextPlace start = row.place;
  const bool is_in_object = row.depth > 0;
  check_name(row, proposal);
  ++setting_.cases;

  heading_.clear();
  setting_.last_label = row.cells.empty() ? 0 : row.cells[0];
  const bool shows_shape =
      proposal.form != Form::pairs && !(proposal.form == Form::vector && row.is_compact);
  const int stars = proposal.form == Form::regions ? stars_of_puzzle(proposal) : 1;
  Sketch sketch = take_sketch(proposal);
  setting_.last = proposal;
  if (setting_.is_judged && !setting_.has_fitted) {
    // A program for another size still fills its boards. Anything else may be a misreading.
    const auto queens = std::ssize(sketch.queens);
    setting_.has_fitted = sketch.shape == setting_.shape &&
                          (shows_shape || 2 * queens >= setting_.queens_for(sketch.shape));
    const auto has_own_column = [&](Square queen) {
      return count(sketch.queens, queen.column, &Square::column) == 1;
    };
    if (!setting_.has_fitted &&
        (queens < kSmallestSolved || queens > kLookAhead || queens != sketch.shape.rows ||
         !all_of(sketch.queens, has_own_column))) {
      start.refuse("it reads as a board, but not as one of size " + name(*setting_.shape));
    }
  }
  if (options_.explain) {
    std::string what =
        fmt::format("a board of size {}, as {}", name(sketch.shape), name(sketch.notation));
    if (sketch.notation == Notation::vector || sketch.notation == Notation::pairs)
      what += fmt::format(" from {}", style_.base());
    explain(start,
            last_line_ > start.line ? fmt::format("{}, to line {}", what, last_line_) : what);
  }
  if (!setting_.allows(sketch.notation) && proposal.form == Form::verbatim)
    start.refuse("it is in another notation");
  // An object's "n" is the rows of a rectangle.
  const bool breaks_statement = is_binding_ && stated_shape_->rows != sketch.shape.rows;
  for (const auto& shape :
       {setting_.shape, given_shape_, breaks_statement ? stated_shape_ : std::nullopt}) {
    if (!shape || shape == sketch.shape || setting_.is_judged) continue;
    start.refuse("the board has size " + name(sketch.shape) + ", but " + name(*shape) +
                 " was given");
  }
  is_binding_ = is_binding_ && is_in_object;
  variants::Rules rules =
      !setting_.is_judged || sketch.shape == setting_.shape ? rules_ : variants::Rules();
  if (sketch.regions) std::tie(rules.regions, rules.stars) = std::pair(sketch.regions, stars);
  if (!rules.regions && options_.content == Content::either && options_.stars > 1)
    start.refuse("it is a board, and only a region puzzle has several stars");
  try {
    return {variants::Problem(sketch.shape, std::move(rules), std::move(sketch.queens),
                              std::move(sketch.blocked)),
            sketch.notation, start.line, Outcome::solved, style_.base()};
  } catch (const Error& error) {
    throw FaultyBoard(start.error(error.what()));
  }
}

}  // namespace nqueens::detail::text
