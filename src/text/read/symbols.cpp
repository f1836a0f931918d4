#include "text/read/tokens.hpp"

namespace nqueens::detail::text {
namespace {

constexpr CellCode kFirstWord = code_of(0x110000);  // past Unicode
// Further words share one code, so that memory does not grow with the text.
constexpr std::size_t kMostWords = 20'000;

int character_of(CellCode cell) { return is_number(cell) ? cell + '0' : -2 - cell; }

}  // namespace

Symbols::Symbols(const ReadOptions& options, bool knows_stars) {
  const auto assign = [&](int character, Meaning meaning) {
    (character < 128 ? of_ascii_[character] : of_others_[code_of(character)]) = meaning;
  };
  using Group = std::pair<std::string_view, Meaning>;
  for (auto [rest, meaning] :
       {Group("Qq♛♕👑", Meaning::queen), Group(knows_stars ? "*★☆⭐" : "", Meaning::queen),
        Group("#xX", Meaning::blocked), Group(" ._-·", Meaning::free)}) {
    while (!rest.empty()) assign(take_character(rest), meaning);
  }
  for (auto [rest, meaning] : {Group(options.queen_symbols, Meaning::queen),
                               Group(options.blocked_symbols, Meaning::blocked),
                               Group(options.free_symbols, Meaning::free)}) {
    while (!rest.empty()) {
      const int character = take_character(rest);
      const CellCode cell = code_of(character);
      if (has(" \t,;\"", text(cell)))
        throw Error(quote(text(cell)) + " parts cells, so is no symbol");
      if (character == 0xFE0E || character == 0xFE0F) continue;  // they only style an emoji
      if (named_.try_emplace(cell, meaning).first->second != meaning) {
        throw Error("the symbol " + quote(text(cell)) + " has two meanings; give it one");
      }
    }
  }
  // A letter stands for both its cases, unless the other has a meaning of its own.
  for (const auto& [cell, meaning] : std::map(named_)) {
    if (is_letter(text(cell)[0])) named_.try_emplace(code_of(text(cell)[0] ^ ('a' ^ 'A')), meaning);
  }
  for (const auto& [cell, meaning] : named_) assign(character_of(cell), meaning);
}

CellCode Symbols::code(std::string_view text) {
  std::string_view rest = text;
  const int first = take_character(rest);
  // A stray byte stays a word, which keeps it apart from the character of the same number.
  if (rest.empty() && (text.size() > 1 || is_ascii(text[0]))) return code_of(first);
  text = text.substr(0, 40);
  if (const auto known = word_codes_.find(text); known != word_codes_.end()) return known->second;
  if (words_.size() < kMostWords) {
    word_codes_.emplace(text, kFirstWord - static_cast<int>(words_.size()));
    words_.emplace_back(text);
  }
  return kFirstWord - static_cast<int>(words_.size() - 1);
}

std::string Symbols::text(CellCode cell) const {
  if (is_number(cell)) return std::to_string(cell);
  return cell <= kFirstWord ? words_[kFirstWord - cell] : utf8_of(character_of(cell));
}

Meaning Symbols::meaning(CellCode cell) const {
  if (cell == kNull || cell > 9) return Meaning::unknown;
  if (character_of(cell) < 128) return of_ascii_[character_of(cell)];
  if (cell > kFirstWord) return of_others_.contains(cell) ? of_others_.at(cell) : Meaning::unknown;
  std::string_view rest = words_[kFirstWord - cell];
  const Meaning first = meaning(code_of(take_character(rest)));
  Meaning word = first;
  while (!rest.empty() && word != Meaning::queen) {
    const Meaning next = meaning(code_of(take_character(rest)));
    if (next != first) word = next == Meaning::queen ? next : Meaning::unknown;
  }
  return word;
}

}  // namespace nqueens::detail::text
