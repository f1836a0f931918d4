// The reader of boards unfolds the text's brackets and quotes, and weighs the numbers of its prose.
// Here each of its fragments is cut into words, and each word into items.
#include "tasks/judge/arrangements.hpp"

#include <map>

#include "text/read/fragments.hpp"

namespace nqueens::detail::judge {
namespace {

using text::any_of, text::count, text::count_if, text::figures_in, text::Fragment, text::Fragments;
using text::Origin, text::Symbols;

constexpr int kUnknown = -1;

class ArrangementReader {
 public:
  ArrangementReader(const CodedText& items, std::size_t length,
                    const std::function<void(const Arrangement&)>& visit)
      : items_(std::to_string(items.codes().size())),
        length_(length),
        visit_(visit),
        ledger_(static_cast<int>(items.codes().size())) {
    for (const int code : items.codes()) codes_.emplace(items.sorted()[code], code);
    for (const auto& [item, code] : codes_) longest_ = std::max(longest_, item.size());
    std::erase_if(joints_, [&](char sign) { return codes_.contains(std::string(1, sign)); });
  }

  void read(const Fragment& fragment) {
    const TextPlace& place = fragment.place;
    for (const std::string& beside : {fragment.lead, fragment.tail}) hear(beside, place);
    std::string_view text = trimmed(fragment.text);
    if (fragment.origin == Origin::comment && words_in(text).size() > 1) return hear(text, place);
    const std::string_view label = take_label(text);
    const std::vector<Word> words = words_in(text);
    std::vector<int> codes;
    std::size_t strangers = 0;
    for (const Word& word : words) {
      codes.insert(codes.end(), word.codes.begin(), word.codes.end());
      strangers += is_strange(word);
    }
    const bool is_number = words.size() == 1 && consists_of(text, "0123456789");
    if (is_number && (codes.size() != length_ || strangers > 0 ||
                      (length_ == 1 && count(codes, kUnknown) > 0))) {
      // It is the total, unless there are too many such, or it may echo the program's input.
      if (!any_of(label, is_letter) && ++lone_numbers_ > 2) return add(codes, place, "");
      return hear(label.empty() && text != items_ ? "total: " + std::string(text) : fragment.text,
                  place);
    }
    if (words.empty() || 2 * strangers >= words.size()) {
      hear(fragment.text, place);
      for (const Word& word : words) {
        if (word.codes.size() == length_ && count(word.codes, kUnknown) == 0 && length_ > 1)
          add(word.codes, place, text);
      }
      return;
    }
    hear(label, place);
    const std::string name =
        fragment.name.empty() ? fragment.lead + std::string(label) : std::string(label);
    // A row may hold many: as words, as in "abc acb", or end to end.
    const bool are_whole = length_ > 1 && 2 * count_if(words, [&](const Word& word) {
                                            return word.codes.size() == length_;
                                          }) > std::ssize(words);
    if (are_whole) {
      for (const Word& word : words) add(word.codes, place, words.size() > 1 ? "" : name);
    } else if (codes.size() > length_ && codes.size() % length_ == 0) {
      for (std::size_t at = 0; at < codes.size(); at += length_)
        add(std::span(codes).subspan(at, length_), place, "");
    } else {
      add(codes, place, fragment.depth > 0 ? "" : name);
    }
  }

  Claims finish() {
    for (const auto& [name, held] : first_under_name_) {
      if (held) visit_({held->first, held->second, true});
    }
    return ledger_.claims();
  }

 private:
  struct Word {
    std::vector<int> codes;
  };

  static bool is_strange(const Word& word) {
    return 2 * count(word.codes, kUnknown) >= std::ssize(word.codes);
  }

  /// "Permutation 3:", "3." or "3)".
  std::string_view take_label(std::string_view& text) const {
    std::size_t end = text.find_first_not_of("#0123456789");
    const bool is_numbered =
        end > 0 && end != text.npos && is_one_of(text[end], ".)") && text.substr(end + 1, 1) == " ";
    if (!is_numbered) end = has(joints_, ":") ? text.find_last_of(":=") : text.npos;
    const std::string_view label = text.substr(0, end + 1);
    text = trimmed(text.substr(label.size()));
    return label;
  }

  /// The longest item fits first, and may have joints of its own, as "New York" does.
  std::vector<Word> words_in(std::string_view text) const {
    std::vector<Word> words;
    for (bool in_word = false; !text.empty();) {
      std::size_t size = std::min(longest_, text.size());
      while (size > 0 && !codes_.contains(text.substr(0, size))) --size;
      const bool is_joint = size == 0 && is_one_of(text[0], joints_);
      if (!is_joint && !in_word) words.emplace_back();
      in_word = !is_joint;
      if (in_word)
        words.back().codes.push_back(size > 0 ? codes_.find(text.substr(0, size))->second
                                              : kUnknown);
      size > 0 ? text.remove_prefix(size) : void(take_character(text));
    }
    // Items of several characters are whole words, and so is one that went wrong.
    for (Word& word : words) {
      if (longest_ > 1 && word.codes.size() != length_ && count(word.codes, kUnknown) > 0)
        word.codes = {kUnknown};
    }
    return words;
  }

  void hear(std::string_view prose, const TextPlace& place) {
    if (!prose.empty()) ledger_.add(figures_in(prose.substr(0, 100'000)), place);
  }

  /// One whose words stand only once is an aside, so the first under each is held back.
  void add(std::span<const int> codes, const TextPlace& place, std::string_view words) {
    ledger_.add_board();
    std::string name(words);
    std::erase_if(name, std::not_fn(is_letter));
    if (!name.empty()) {
      const auto [entry, is_new] = first_under_name_.try_emplace(
          name, std::pair(std::vector(codes.begin(), codes.end()), place));
      if (is_new) return;
      if (const auto held = std::exchange(entry->second, {}))
        visit_({held->first, held->second, false});
    }
    visit_({codes, place, false});
  }

  std::string items_;  // how many
  std::size_t length_;
  const std::function<void(const Arrangement&)>& visit_;
  Ledger ledger_;
  std::map<std::string, int, std::less<>> codes_;
  std::size_t longest_ = 0;
  std::string joints_ = " \t,;|\"'->.:()[]{}";
  int lone_numbers_ = 0;
  std::map<std::string, std::optional<std::pair<std::vector<int>, TextPlace>>> first_under_name_;
};

}  // namespace

Claims read_arrangements(std::istream& text, const CodedText& items, std::size_t length,
                         const std::function<void(const Arrangement&)>& visit) {
  const Symbols symbols(ReadOptions{});
  Fragments fragments(text, symbols, Notation::automatic);
  ArrangementReader reader(items, length, visit);
  for (Fragment fragment; fragments.next(fragment = {});) reader.read(fragment);
  return reader.finish();
}

}  // namespace nqueens::detail::judge
