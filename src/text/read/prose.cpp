// The reader's dealings with what is no board: headers, totals, outcomes and other prose.
#include <fmt/format.h>

#include "text/read/reader.hpp"

namespace nqueens::detail::text {
namespace {

using Role = Figure::Role;

constexpr std::size_t kLongestProse = 100'000;

/// How many columns a row numbers or letters, after any corner; 0 if it does not.
int columns_labelled_by(const TextRow& row) {
  const auto is_first = [](int cell) { return is_bit(cell) || is_in_either_case(cell, 'a'); };
  Cells cells = row.cells;
  while (cells.size() > 3 && !is_number(cells[0]) && !is_first(cells[0])) cells = cells.subspan(1);
  if (!row.has_cells() || cells.size() < 3U + row.is_compact || !is_first(cells[0])) return 0;
  while (cells.size() > 3 && cells.back() == kBlank) cells = cells.first(cells.size() - 1);
  const bool counts_up = std::abs(cells[1]) - 1 == std::abs(cells[0]) && counts_by_one(cells);
  return counts_up ? static_cast<int>(cells.size()) : 0;
}

/// What a program prints in place of a list: an address, or the word for nothing.
bool is_stand_in(std::string_view text) {
  const std::string_view hash = has(text, "@") ? text.substr(text.find('@') + 1, 6) : "";
  return has(text, "0x") || has(text, "[object ") || text.ends_with("undefined") ||
         (hash.size() == 6 && consists_of(hash, "0123456789abcdef"));
}

/// The one item that keeps a text from being a row of numbers, as in "2 4 one 3" or "#N/A,4".
std::string_view damage_in(std::string_view text, const Symbols& symbols) {
  const std::vector<Token> items = tokens_of(text.substr(text.find_last_of(":=") + 1), symbols);
  const auto numbers = count(items, Token::Kind::number, &Token::kind);
  const auto other = find_if(items, [](const Token& item) {
    return item.kind != Token::Kind::number && item.text != "." && item.text != "_";
  });
  if (other == items.end() || other->text.empty()) return "";
  const bool is_error = has(text, ",") && (other->text[0] == '#' || other->text == "inf");
  const auto others = std::ssize(items) - numbers;
  return numbers >= 3 * others || (is_error && others == 1) ? other->text : "";
}

}  // namespace

void Reader::hear(std::string_view text, const TextPlace& place, bool is_beside_board) {
  if (!first_prose_) first_prose_ = place;
  if (text.size() > kLongestProse) place.refuse("it is past the limit of 100 kB for prose");
  note_stars(text, place);
  std::string what = is_beside_board ? "" : "text, left out";
  if (setting_.is_judged || (setting_.is_answer() && (setting_.cases == 0 || options_.explain))) {
    std::vector<Figure> figures = figures_in(text);
    // Beside a board, only a name or a first label such as "1/92" makes a total, and "Q3" gives no
    // size.
    if (is_beside_board && setting_.cases == 1 && figures.size() == 2 && figures[0].digits == "1" &&
        figures[0].name.empty() && figures[1].name == "of ")
      figures[1].role = Role::total;
    for (Figure& figure : figures) {
      const bool is_queen = figure.role == Role::size && mentions(figure.name, {Topic::queen});
      if (is_beside_board && (is_queen || figure.role == Role::unclear))
        figure.role = Role::statistic;
      has_total_ |= figure.role == Role::total || (figure.role == Role::unclear && judge_);
      if (figure.role == Role::total) what = "a total of " + figure.digits + ", or a label";
    }
    if (judge_) judge_(figures, place);
  }
  if (!what.empty()) explain(place, what);
}

/// Takes a row of a board, and accounts for the text beside it.
TextRow Reader::take_row() {
  TextRow row = rows_.take();
  last_line_ = row.place.line;
  for (const std::string* text : {&row.lead, &row.tail}) {
    if (text->empty()) continue;
    int numbers = 0;
    for (const Token& token : tokens_of(*text, symbols_)) {
      numbers = token.kind == Token::Kind::number ? numbers + 1 : 0;
      const bool goes_on = text == &row.tail && numbers == 2 && token.joint == Joint::space &&
                           row.origin == Origin::line;
      if (numbers == kSmallestSolved || goes_on)
        row.place.refuse(quote(*text) + " is beside a board, and may be part of one");
    }
    hear(*text, row.place, true);
  }
  return row;
}

/// A size that the text states is for the boards after it, or for those of its object.
void Reader::note_size(const TextRow& row) {
  if (setting_.is_judged || options_.sized) return;
  const auto note = [&](std::string_view text, bool is_member) {
    for (const Figure& figure : figures_in(text.substr(0, kLongestProse))) {
      const Skeleton sides(figure.digits);
      if (figure.role != Role::size || !mentions(figure.name, {Topic::size}) ||
          highest_of(sides.numbers) > Board::max_size)
        continue;
      stated_shape_.emplace(sides.numbers[0], sides.numbers.back());
      // "size 8x4" on a line of its own is how this library writes it.
      is_binding_ = is_member || trimmed(text) == "size " + figure.digits;
    }
  };
  if (row.kind == Kind::prose) return note(row.text, row.depth > 0 || row.origin == Origin::list);
  if (!row.lead.empty()) note(row.lead, false);
  if (row.depth == 0 || row.lead.empty() || row.name.empty() || setting_.is_answer()) return;
  for (int ahead = 1; ahead < kLookAhead && rows_[ahead].depth > 0; ++ahead) {
    const TextRow& member = rows_[ahead];
    if (member.lead.ends_with(row.name)) break;  // the next object
    if (member.kind == Kind::prose && !is_binding_) note(member.text, true);
    if (!member.cells.empty() && member.name != row.name &&
        mentions(member.name, {Topic::blocked})) {
      row.place.refuse("its queens and blocked squares are apart", {Remedy::draw_blocked});
    }
  }
}

/// A row that counts its cells labels the columns of a grid or a table next to it.
bool Reader::skip_header() {
  const TextRow& row = rows_[0];
  const int columns = columns_labelled_by(row);
  if (columns == 0 || options_.notation == Notation::vector) return false;
  const bool are_regions = options_.content == Content::regions;
  const bool has_corner = columns < row.width() || row.text.starts_with(' ') || !row.lead.empty();
  const bool is_under_grid = setting_.follows(Form::grid) && setting_.last->width == columns &&
                             row.place.line <= last_line_ + 1 && heading_.empty() &&
                             (has_corner || setting_.is_answer());
  bool is_header =
      is_under_grid || (none_of(row.cells, is_number) && !match_regions(rows_, setting_));
  for (int ahead = 1; !is_header && ahead < 3; ++ahead) {
    const TextRow& next = rows_[ahead];
    const auto grid = (are_regions ? match_regions : match_grid)(rows_, setting_, ahead);
    is_header = grid && grid->width == columns && grid->is_whole();
    if (next.kind == Kind::rule || is_strokes(next, setting_)) continue;
    const bool is_numbered = next.width() + (next.lead.starts_with('[') ? 1 : 0) == columns + 1;
    if ((is_header || has_corner) && next.is_numbers() && is_numbered && !next.is_compact) {
      setting_.table_width = columns;
      is_header = true;
    }
    // A spreadsheet's header and a board without a diagonal test look the same.
    if (!is_header && setting_.is_judged && setting_.cases == 0 && row.origin == Origin::line &&
        row.lead.empty() && has(row.text, ",")) {
      judge_({{Role::header, "0", ""}}, row.place);
      is_header = true;
    }
    break;
  }
  if (is_header) explain(take_row().place, "labels of columns, left out");
  return is_header;
}

/// Figures under a header that names them; or a size and its total, as in an OEIS b-file.
bool Reader::skip_totals() {
  const TextRow& row = rows_[0];
  if (!setting_.is_judged || row.width() < 2 || row.is_compact || row.origin != Origin::line)
    return false;
  const bool is_size_and_total =
      (row.width() == 2 || (row.width() == 3 && has(row.text, "."))) &&
      row.cells[0] == setting_.shape->rows && row.cells[1] >= 0 && !setting_.is_rectangle() &&
      setting_.queens_for(row.cells[0]) > 1 && !(pair_in(rows_[1]) && row.width() == 2);
  if (heading_.empty() && !is_size_and_total) return false;
  const auto fields_of = [&](std::string_view text) {
    std::vector<std::string> fields;
    for (const Token& token : tokens_of(text.substr(0, kLongestProse), symbols_)) {
      const bool is_unit = token.text.empty() || token.text.end()[0] == ')';
      if (!is_unit && token.kind != Token::Kind::mark) fields.emplace_back(token.text);
    }
    return fields;
  };
  const auto is_figure = [](const std::string& field) { return is_digit(field[0]); };
  std::vector<std::string> names = fields_of(heading_);
  const std::vector<std::string> values = fields_of(row.text);
  const bool is_named = names.size() >= values.size() && none_of(names, is_figure) &&
                        !trimmed(heading_).ends_with(':') &&
                        !(row.is_numbers() && setting_.has_rows(row.width())) &&
                        mentions(heading_, {Topic::size, Topic::statistic}) &&
                        mentions(heading_, {Topic::solution, Topic::total});
  if (values.size() < 2 || !all_of(values, is_figure)) return false;
  if (!is_size_and_total && (!is_named || (pair_in(row) && names.size() > 2))) return false;
  if (!is_named) names = {"n", "total"};
  std::string text;
  for (std::size_t i = 0; i < names.size() && i < values.size(); ++i)
    text += names[i] + ": " + values[i] + ", ";
  hear(text, rows_.take().place);
  return true;
}

/// "none", "unknown" and the like, and empty lists.
std::optional<variants::ReadProblem> Reader::take_outcome() {
  const TextRow& row = rows_[0];
  std::optional<Outcome> outcome;
  if (row.kind == Kind::prose && options_.content != Content::regions) {
    outcome = outcome_in(row.text.substr(0, kLongestProse));
  } else if (row.kind != Kind::cells || row.width() > 1 || row.number || !setting_.is_answer()) {
    return {};
  } else if (row.width() == 1) {
    // -1, None, or Prolog's false, which after a board says that there is no further one.
    if (row.cells[0] == kNull || row.cells[0] == 0) outcome = Outcome::none;
    if (row.cells[0] == 0 && setting_.cases > 0) rows_[0].kind = Kind::rule;
    if (row.kind == Kind::rule || setting_.has_rows(1)) return {};
  } else if (setting_.place != 0) {
    // Within a list, or under a number of its own, it stands for a solution.
    const bool is_named = !row.lead.empty() && row.lead == row.name && none_of(row.lead, is_digit);
    if (!is_named && (row.depth > 0 || !row.lead.empty())) {
      ++setting_.cases;
      throw FaultyBoard(take_row().place.error("an empty list stands in place of a board"));
    }
    if (!is_named || mentions(row.name, {Topic::solution, Topic::total})) outcome = Outcome::none;
    if (!outcome) rows_[0].kind = Kind::rule;
  }
  // Above a board, "no solution is known" is a remark.
  if (!outcome || (!setting_.is_answer() && row.width() > 2)) return {};
  if (!setting_.is_answer()) row.place.refuse("it says that there is no board to show");
  const TextRow taken = rows_.take();
  ++setting_.cases;
  explain(taken.place, outcome == Outcome::none ? "the answer none" : "the answer unknown");
  std::vector<Figure> figures = figures_in(taken.text.substr(0, kLongestProse));
  std::erase_if(figures, [](const Figure& figure) { return figure.role != Role::size; });
  if (outcome == Outcome::none) figures.push_back({Role::total, "0", "none"});
  if (judge_) judge_(figures, taken.place);
  return variants::ReadProblem{.line = taken.place.line, .outcome = *outcome};
}

/// Takes a row that no matcher claims. If it could be data, that is an error.
void Reader::take_prose() {
  const TextRow row = rows_.take();
  const TextPlace& place = row.place;
  last_line_ = place.line;
  const std::string_view text = trimmed(row.text, " \t,;\"");
  if (row.kind == Kind::rule || is_strokes(row, setting_)) return explain(place, "a rule");
  if (options_.content == Content::regions || setting_.follows(Form::regions))
    return hear(text, place);
  const bool says_more =
      text == "..." ? setting_.cases > 0 : has(text, "more") || has(text, "omitted");
  if (has(text, "...") && (row.depth > 0 || says_more)) place.refuse("the list is cut short here");
  if (text.starts_with("p cnf") || text.starts_with("<svg") || text.starts_with("constraint ")) {
    place.refuse("it is a model or a picture, which cannot be read back");
  }
  if (row.number && !setting_.is_answer() && row.lead.empty()) {
    int pairs = 0;
    while (setting_.shape && pairs <= std::min(*row.number, kLookAhead) && pair_in(rows_[pairs]))
      ++pairs;
    if (pairs == std::min(*row.number, kLookAhead + 1)) return explain(place, "a size");
    place.refuse("it reads as a vector and as a size", {Remedy::sized, Remedy::read_vectors});
  }
  if (row.number) {
    // The line above may name it. Before the boards, the size may only be an echo of the input.
    const bool is_named = trimmed(heading_).ends_with(':') && none_of(heading_, is_digit) &&
                          (setting_.has_rows(*row.number) || !mentions(heading_, {Topic::prompt}));
    const bool may_be_echo = setting_.cases == 0 && setting_.has_rows(*row.number) &&
                             row.number > 1 && !rows_.has_ended();
    const std::string name = is_named ? heading_ : may_be_echo ? "echo:" : "a total:";
    hear(row.lead.empty() ? name + row.text : row.text, place);
    return heading_.clear();
  }
  const std::string_view damage = damage_in(text, symbols_);
  if (!damage.empty()) place.refuse(quote(damage) + kIsNoEntry);
  if (row.kind != Kind::prose) {
    if (any_of(row.cells, is_number) && count(row.cells, kBlank) > 0)
      place.refuse("it has an empty cell");
    const auto is_drawn = [&](CellCode cell) {
      return symbols_.meaning(cell) == Meaning::queen || (!setting_.is_answer() && is_open(cell));
    };
    const bool has_letters =
        row.width() >= kSmallestSolved && !(row.is_compact && !row.lead.empty()) &&
        any_of(row.cells, [&](CellCode cell) { return is_alphanumeric(symbols_.text(cell)[0]); });
    if (row.kind != Kind::cells || row.is_numbers() || row.origin == Origin::list || has_letters ||
        any_of(row.cells, is_drawn)) {
      place.refuse("it is neither a heading nor a board in a notation that is allowed");
    }
  }
  std::string columns;
  for (const Figure& figure : figures_in(text.substr(0, kLongestProse))) {
    if (figure.role == Role::unclear && figure.digits.size() == 1) columns += figure.digits;
  }
  if (columns.size() >= kSmallestSolved && !std::ranges::is_sorted(columns))
    place.refuse("its numbers may be a board, in no notation that is known");
  if (setting_.is_answer() && is_stand_in(text) &&
      (mentions(text, {Topic::solution}) || !has(text, " "))) {
    ++setting_.cases;
    throw FaultyBoard(place.error("an address stands in place of a board"));
  }
  hear((row.kind == Kind::prose ? row.lead + ' ' : "") + row.text, place);
  heading_ = row.text;
}

}  // namespace nqueens::detail::text
