#include "notation/recognize.hpp"

#include <algorithm>
#include <cassert>

#include "notation/cells.hpp"

namespace nqueens::detail::notation {
namespace {

struct SymbolTally {
  std::int64_t known = 0;
  std::int64_t unknown = 0;
  bool unknown_is_alphanumeric = false;  // the tally ends there
};

SymbolTally tally_symbols(std::string_view text, const Symbols& symbols) {
  SymbolTally tally;
  Words words(text);
  for (std::string_view word; !(word = words.next()).empty();) {
    while (!word.empty()) {
      const std::string_view symbol = take_character(word);
      const bool known = symbols.meaning(symbol) != Cell::unknown;
      ++(known ? tally.known : tally.unknown);
      tally.unknown_is_alphanumeric = !known && (is_digit(symbol[0]) || is_letter(symbol[0]));
      if (tally.unknown_is_alphanumeric) return tally;
    }
  }
  return tally;
}

bool starts_param(std::string_view text) {
  if (text.starts_with('$')) return true;
  std::string word(take_while(text, is_letter));
  std::transform(word.begin(), word.end(), word.begin(), to_lower);
  return word == "letting" || word == "language" ||
         (!word.empty() && trimmed(text).starts_with('='));
}

bool starts_with_square(std::string_view text) {
  return !take_while(text, is_letter).empty() && !text.empty() && is_digit(text[0]);
}

bool starts_vector(std::string_view text) {
  if (text.starts_with('[') || text.starts_with('(')) return true;
  const std::string_view entry = Entries(text).next();
  return entry == "." || entry == "_" || integer_in(entry);
}

bool is_binary(const Line* line) {
  if (line == nullptr) return false;
  Entries entries(line->text);
  for (std::string_view entry; !(entry = entries.next()).empty();) {
    if (integer_in(entry) != 0 && integer_in(entry) != 1) return false;
  }
  return true;
}

/// Whether the next line, which is binary, starts a matrix. Three such lines count as one even if
/// it is ragged or cut short, since vectors that use only the first column are far less likely.
bool starts_matrix(Lines& lines, bool sized) {
  const std::int64_t size = Entries(lines.peek()->text).count();
  const auto is_row = [&](std::size_t ahead) {
    const Line* line = lines.peek(ahead);
    return is_binary(line) && Entries(line->text).count() > (sized ? size - 1 : 1);
  };
  return size > 1 && is_row(1) && (sized || size <= 3 || is_row(2));
}

bool is_pair(const Line* line) {
  if (line == nullptr) return false;
  Entries entries(line->text);
  return !entries.is_compact() && integer_in(entries.next()) && integer_in(entries.next()) &&
         entries.next().empty();
}

/// Whether lines of two numbers are pairs, not boards of size 2.
bool starts_pairs(Lines& lines, const ReadOptions& options) {
  if (options.size == 2) {
    lines.peek()->refuse("it reads as a vector and as a pair",
                         {Remedy::read_vectors, Remedy::read_pairs});
  }
  if (options.size) return true;
  for (std::size_t ahead = 0; is_pair(lines.peek(ahead)); ++ahead) {
    Entries entries(lines.peek(ahead)->text);
    const auto row = integer_in(entries.next());
    if (std::max(row, integer_in(entries.next())) >= 2 + options.base) return true;
  }
  return false;
}

/// 12 above a board of that size is not the vector 1 2.
void refuse_size_line(Lines& lines) {
  const auto number = integer_in(trimmed(lines.peek()->text));
  if (number < 10 || number > Board::max_size) return;
  const Line* next = lines.peek(1);
  if (next != nullptr && Entries(next->text).count() == number) {
    lines.peek()->refuse("it reads as a vector and as a size",
                         {Remedy::read_vectors, Remedy::sized});
  }
}

Notation recognize_numbers(Lines& lines, const ReadOptions& options, Notation before) {
  if (!options.sized) {
    if (before == Notation::vector) return before;
    if (before == Notation::matrix && is_binary(lines.peek())) return before;
    refuse_size_line(lines);
    if (is_pair(lines.peek()) && starts_pairs(lines, options)) return Notation::pairs;
  }
  return is_binary(lines.peek()) && starts_matrix(lines, options.sized) ? Notation::matrix
                                                                        : Notation::vector;
}

}  // namespace

Notation recognize(Lines& lines, const ReadOptions& options, const Symbols& symbols,
                   Notation before) {
  assert(lines.peek() != nullptr);
  const Line& line = *lines.peek();
  const std::string_view text = trimmed(line.text);
  const SymbolTally tally = tally_symbols(text, symbols);
  if (tally.unknown == 0) return Notation::grid;
  if (starts_param(text)) return Notation::param;
  if (text.find('/') != text.npos) return Notation::fen;
  if (starts_with_square(text)) return Notation::squares;

  // Among symbols alone, the grid's reader names the unknown one.
  const bool open_rows_only = text.find_first_not_of("._[]() \t,;") == text.npos;
  if (!tally.unknown_is_alphanumeric && !open_rows_only) return Notation::grid;
  const bool dots_and_letters =
      text.starts_with('.') && std::any_of(text.begin(), text.end(), is_letter);
  if (starts_vector(text) && !dots_and_letters) return recognize_numbers(lines, options, before);
  line.refuse("it fits no notation", {Remedy::name_symbols});
}

}  // namespace nqueens::detail::notation
