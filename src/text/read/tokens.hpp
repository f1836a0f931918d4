#pragma once

#include <array>
#include <climits>
#include <map>

#include "nqueens/read.hpp"
#include "support/characters.hpp"

namespace nqueens::detail::text {

using std::ranges::all_of, std::ranges::any_of, std::ranges::none_of;
using std::ranges::count, std::ranges::count_if, std::ranges::find_if;

/// The smallest board above size 1 that has solutions. Shorter rows show too little to go by.
inline constexpr int kSmallestSolved = 4;

/// What a cell holds. A number from -1 on stands for itself, and lower codes for symbols and words.
using CellCode = int;

constexpr CellCode code_of(int character) {
  return character >= '0' && character <= '9' ? character - '0' : -2 - character;
}
inline constexpr CellCode kBlank = code_of(' ');
inline constexpr CellCode kNull = -1;              ///< also written null, None or nil
inline constexpr CellCode kOffAnyBoard = INT_MAX;  ///< any other number that is no column

constexpr bool is_number(CellCode cell) { return cell >= kNull; }
constexpr bool is_bit(CellCode cell) { return cell == 0 || cell == 1; }
constexpr bool is_past_one(CellCode cell) { return cell > 1; }
constexpr bool is_in_either_case(CellCode cell, char letter) {
  return ((-2LL - cell) | 32) == letter;
}
/// Whether it leaves a row of a vector without a queen, whatever the columns count from.
constexpr bool is_open(CellCode cell) {
  return cell == kNull || cell == code_of('.') || cell == code_of('_');
}

enum class Meaning : char { unknown, free, queen, blocked };

/// The codes of a text's symbols, and what they mean before the text itself says anything.
class Symbols {
 public:
  /// Throws Error for a symbol with two meanings, or one that parts cells.
  explicit Symbols(const ReadOptions& options, bool knows_stars = false);

  /// For one or more characters.
  CellCode code(std::string_view text);
  std::string text(CellCode cell) const;

  /// A word means what the symbols in it do, so "_Q_" is a queen. Digits have no default.
  Meaning meaning(CellCode cell) const;
  /// Whether the options gave it its meaning.
  bool is_named(CellCode cell) const { return named_.contains(cell); }
  bool names_a_digit() const { return named_.lower_bound(0) != named_.end(); }

 private:
  std::map<CellCode, Meaning> named_;
  std::array<Meaning, 128> of_ascii_{};
  std::map<CellCode, Meaning> of_others_;
  std::map<std::string, CellCode, std::less<>> word_codes_;
  std::vector<std::string> words_;
};

/// What stands between a token and the one before.
enum class Joint : char { space, comma, tab, bar, bracket };

struct Token {
  enum class Kind : char {
    number,   ///< also true, false and null
    blank,    ///< nothing, between two separators
    symbols,  ///< one character, or several that look drawn: "..Q." or "__"
    square,   ///< a1
    word,
    mark,  ///< ends a label: ":", "=", "->" or the ")" of "1)"
  };

  bool is_cell() const { return kind < Kind::word; }

  std::string_view text;
  CellCode number = 0;
  Kind kind = Kind::word;
  Joint joint = Joint::space;
  std::uint8_t spaces = 0;  ///< before it
  bool is_quoted = false;
};

/// Bytes in one line, unless it is plain numbers.
inline constexpr std::size_t kLongestRow = 100'000'000;

std::vector<Token> tokens_of(std::string_view text, const Symbols& symbols);

/// Also for "2.0" and "2e+00". Numbers past any board's size come out as one that still is.
std::optional<std::int64_t> integer_in(std::string_view word);

/// A text as a template: its numbers, and the text before, between and after them.
struct Skeleton {
  explicit Skeleton(std::string_view text);

  std::vector<CellCode> numbers;
  std::vector<std::string> around;  ///< one more than there are numbers, without spaces
  std::vector<std::size_t> starts;  ///< of the numbers, in the text
};

}  // namespace nqueens::detail::text
