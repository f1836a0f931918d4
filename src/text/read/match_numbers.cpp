// Vectors and pairs. Among like rows, a number that counts up is a label, and no column.
#include "text/read/matchers.hpp"
#include "text/read/words.hpp"

namespace nqueens::detail::text {
namespace {

/// Whether the first number of a row only numbers it, or is the same in each, as the size is.
bool has_label(TextRows& rows, const Setting& setting) {
  const TextRow& row = rows[0];
  const int width = row.width() - 1;
  if (width == setting.table_width && width > 0) return true;
  if (row.is_compact || width < kSmallestSolved || setting.options.sized) return false;
  if (setting.shape && !setting.has_rows(width)) return false;
  const CellCode label = row.cells[0];
  if (setting.last && setting.last->width == width && setting.last->first == 1) {
    return setting.is_judged || label - 1 == setting.last_label || row.first_is_apart;
  }
  const bool is_size = setting.is_judged && label == width;
  if (!is_bit(label) && !is_size) return false;
  const bool fits = setting.shape || is_permutation(Cells(row.cells).subspan(1));
  if (row.first_is_apart && fits) return true;
  if (!setting.is_answer() || (!setting.shape && is_permutation(row.cells))) return false;
  std::vector<CellCode> labels = {label};
  while (labels.size() < kSmallestSolved) {
    const TextRow& next = rows[labels.size()];
    if (next.width() != row.width() || !next.is_numbers()) break;
    labels.push_back(next.cells[0]);
  }
  if (labels.size() == 1)
    return fits && (!row.lead.empty() || (setting.shape && !is_permutation(row.cells)));
  if (labels[1] > label) return counts_by_one(labels) && (fits || labels.size() > 2);
  const bool is_unused = setting.is_judged && label == 0 && labels.size() < kSmallestSolved;
  return (is_size || is_unused) && count(labels, label) == std::ssize(labels);
}

/// How many rows a vector takes that starts in a row too short for it; 0 if none make it whole.
int wrapped_rows(TextRows& rows, const Setting& setting) {
  const TextRow& top = rows[0];
  std::vector<CellCode> cells;
  int taken = 0;
  const auto is_whole = [&] {
    if (setting.shape) return std::ssize(cells) >= setting.shape->rows;
    const TextRow& next = rows[top.number ? taken : 0];
    const bool is_closed = highest_of(cells) - (count(cells, 0) > 0 ? 0 : 1) < std::ssize(cells);
    if (!next.number || next.gap > Gap::line) return is_closed || top.number;
    return taken >= kSmallestSolved && is_permutation(cells) && next.number <= highest_of(cells);
  };
  for (; taken == 0 || (taken < kLookAhead && !is_whole()); ++taken) {
    const TextRow& row = rows[taken];
    if (!row.is_numbers() || (taken > 0 && row.gap == Gap::wall)) return 0;
    // 0100 is a row of a matrix.
    if (row.number ? row.width() > 1 && row.cells[0] == 0
                   : top.number || row.is_compact || row.origin == Origin::list)
      return 0;
    const Cells more = row.number ? Cells(&*row.number, 1) : row.cells;
    cells.insert(cells.end(), more.begin(), more.end());
  }
  const CellCode highest = highest_of(cells);
  if (taken < 2 || highest < 2) return 0;
  if (taken == kLookAhead && !is_whole()) {
    const bool has_one_width =
        top.number && top.width() == rows[taken - 1].width() && top.width() >= kSmallestSolved;
    return setting.shape ? (highest <= setting.shape->columns) * taken : !has_one_width * taken;
  }
  if (setting.shape && !setting.has_rows(std::ssize(cells))) return 0;
  if (is_permutation(cells)) return taken;
  const bool is_cut = setting.options.sized || highest_of(top.cells) > top.width();
  if (!top.number) return setting.shape && is_cut ? taken : 0;
  // A total may stand above the column, which then starts a row later.
  if (highest > taken + setting.is_judged || (taken > 2 && rows[1].gap > rows[2].gap)) return 0;
  cells.erase(cells.begin());
  if (setting.is_answer() && rows[taken].number && rows[taken].gap == Gap::line)
    cells.push_back(*rows[taken].number);
  return std::ssize(cells) >= std::max(kSmallestSolved, setting.shape ? taken : 0) &&
                 is_permutation(cells)
             ? 0
             : taken;
}

/// Whether a number alone is a vector without spaces, such as 2413, and no total, size or label.
bool is_compact_vector(TextRows& rows, const Setting& setting) {
  const TextRow& row = rows[0];
  const int width = row.width();
  const bool goes_on = setting.follows(Form::vector) && setting.last->width == width;
  if ((row.origin == Origin::list && (width >= kSmallestSolved || !row.lead.empty())) ||
      (goes_on && width > 1))
    return true;
  // After a word, or if it is as large as the boards are many, it more likely numbers them.
  const bool is_tied =
      row.lead.empty() || is_one_of(row.lead.back(), ":=)].>") || any_of(row.lead, is_digit);
  const bool counts_boards = row.number == setting.cases || row.number == setting.cases + 1;
  const bool is_likely =
      setting.last ? !setting.is_judged && row.lead.empty() && !counts_boards : is_tied;
  const bool is_shuffled = width >= kSmallestSolved && is_permutation(row.cells);
  if (is_shuffled && setting.has_rows(width)) return true;
  if (is_shuffled && !(is_likely && setting.is_judged)) return is_likely;
  const TextRow& next = rows[1];
  const bool is_alike = next.number && next.width() == width;
  // A total's digits may be a permutation by chance. Boards of the wrong size come several in a
  // row.
  if (is_shuffled) return is_alike;
  const bool has_size = !setting.shape || setting.has_rows(width);
  if (!setting.is_answer()) {
    // It may be the size of the next board, or the number of its pairs.
    const bool announces =
        row.number > 1 && (pair_in(next) || (next.width() == row.number && width < 4));
    const bool is_label =
        width < 4 && next.gap == Gap::line && next.has_cells() && !next.is_numbers();
    return row.lead.empty() && (!setting.allows(Notation::grid) || !(announces || is_label));
  }
  if (width == 1) {
    const bool is_first_column =
        row.number == setting.base() ||
        (row.number == 0 && (setting.is_judged || !row.lead.empty() || row.origin == Origin::list));
    // Right above a board, it is that board's number.
    const bool labels =
        !is_alike && next.kind < Kind::prose &&
        (setting.is_judged || row.depth > 0 ||
         (next.gap == Gap::line && !(next.is_numbers() && highest_of(next.cells) > 1)));
    return has_size && is_first_column && !labels && !(setting.is_judged && setting.last);
  }
  const bool fits = highest_of(row.cells) <= setting.shape_for(width).columns;
  if (setting.is_rectangle() || width < kSmallestSolved) return has_size && fits && is_alike;
  const bool is_bare = row.lead.empty() || any_of(row.lead, is_digit);
  if (setting.shape) return (fits && is_alike) || (has_size && is_bare);
  return is_alike || (fits && !setting.last && (is_bare || next.kind != Kind::end));
}

}  // namespace

bool is_permutation(Cells cells) {
  const CellCode first = count(cells, 0) > 0 ? 0 : 1;
  std::vector<bool> seen(cells.size());
  for (const std::int64_t cell : cells) {
    if (cell < first || cell - first >= std::ssize(cells) || seen[cell - first]) return false;
    seen[cell - first] = true;
  }
  return true;
}

std::optional<Proposal> match_vector(TextRows& rows, const Setting& setting) {
  const TextRow& row = rows[0];
  if (!row.has_cells() || !setting.allows(Notation::vector)) return {};
  Proposal vector{.form = Form::vector, .width = row.width()};
  if (!row.is_numbers()) {
    // Dots alone start a grid, and underscores in one piece may be a rule.
    const bool has_underscore = count(row.cells, code_of('_')) > 0 && !setting.is_answer() &&
                                !setting.symbols.is_named(code_of('_'));
    const bool is_expected =
        !setting.allows(Notation::grid) || (setting.place == 0 && !row.is_compact);
    if (!all_of(row.cells, is_open) || !(is_expected || has_underscore)) return {};
    const bool is_rule = !is_expected && row.is_compact && !setting.follows(vector.form) &&
                         (setting.last || rows[1].kind != Kind::end);
    return is_rule ? std::nullopt : std::optional(vector);
  }
  if (row.number && setting.has_rows(1) && setting.is_rectangle())
    return Proposal{vector.form, 1, 0, 1};
  const int needed = setting.shape ? setting.shape->rows : highest_of(row.cells);
  const bool is_short = row.number ? row.width() < kSmallestSolved ||
                                         (setting.shape ? needed > 999 : !is_permutation(row.cells))
                                   : !row.is_compact && row.width() < needed;
  if (const int span = is_short ? wrapped_rows(rows, setting) : 0)
    return Proposal{vector.form, span};
  if (row.number) return is_compact_vector(rows, setting) ? std::optional(vector) : std::nullopt;
  return has_label(rows, setting) ? Proposal{vector.form, 1, 1, row.width() - 1} : vector;
}

std::optional<Square> pair_in(const TextRow& row, std::string* key) {
  constexpr std::size_t kLongestPair = 100;
  if (key) key->clear();
  if (row.kind == Kind::cells) {
    const bool is_pair = row.width() == 2 && !row.is_compact && std::ranges::min(row.cells) >= 0;
    return is_pair ? std::optional(Square{row.cells[0], row.cells[1]}) : std::nullopt;
  }
  if (row.kind != Kind::prose || row.text.size() > kLongestPair) return {};
  const std::string_view text = trimmed(row.text, " ,;.");
  const auto [numbers, around, starts] = Skeleton(text);
  const int holes = static_cast<int>(numbers.size());
  if (holes < 2 || holes > 3 || count(around, ".") > 0) return {};
  for (int i = 0; key != nullptr && i <= holes; ++i) key->append(around[i]).append("#");
  // The last two holes, with the row first unless words say otherwise.
  const bool is_swapped = mentions(text.substr(starts[holes - 2]), {Topic::row}) &&
                          mentions(text.substr(0, starts[holes - 2]), {Topic::column});
  return Square{numbers[holes - 2 + is_swapped], numbers[holes - 1 - is_swapped]};
}

std::optional<Proposal> match_pairs(TextRows& rows, const Setting& setting) {
  const TextRow& row = rows[0];
  const Proposal pairs{Form::pairs, kLookAhead};
  if (row.kind == Kind::squares && setting.allows(Notation::squares)) return pairs;
  std::string key;
  if (!setting.allows(Notation::pairs) || !pair_in(row, &key)) return {};
  const bool is_prose = row.kind == Kind::prose;
  if (is_prose) {
    if (mentions(row.text, {Topic::row}) && mentions(row.text, {Topic::column})) return pairs;
    if (mentions(row.text, {Topic::solution, Topic::size, Topic::statistic})) return {};
  } else if (!setting.allows(Notation::vector) || setting.follows(pairs.form)) {
    return pairs;
  } else if (setting.shape) {
    const bool is_matrix = setting.shape->columns == 2 && highest_of(row.cells) <= 1;
    return setting.has_rows(2) || is_matrix ? std::nullopt : std::optional(pairs);
  } else if (setting.last && setting.last->width == 2) {
    return {};
  }
  // Numbers past 2 are off a board of size 2. In prose it takes a board's worth of like rows.
  std::string next_key;
  for (int ahead = 0; ahead < kLookAhead; ++ahead) {
    const auto pair = pair_in(rows[ahead], &next_key);
    if (!pair || next_key != key) break;
    const CellCode highest = std::max(pair->row, pair->column);
    if (is_prose ? ahead + 1 == kSmallestSolved : highest > 1 + setting.base()) return pairs;
  }
  return {};
}

}  // namespace nqueens::detail::text
