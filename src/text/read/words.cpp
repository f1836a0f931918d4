#include "text/read/words.hpp"

#include <cstdint>
#include <span>
#include <unordered_map>

#include "text/read/tokens.hpp"

namespace nqueens::detail::text {
namespace {

// In the order of Topic. A * stands for any ending. A word that is missing here costs a refusal at
// worst, since a number beside an unknown word is never dropped.
constexpr std::array<std::string_view, 18> kVocabulary = {
    "forma formas maner* maneir* façon* möglichkeit* расстанов* вариант* "
    "solut* soluc* soluç* soluz* soluț* solus* sol sols soln* nsol* numsol* way ways models "
    "answers results arrangements lösung* loesung* løsning* lösning* oplossing* rozwiąza* "
    "rozwiaza* řešení megold* ratkais* çözüm* cozum* nghiệm cách решен* способ* розв* λύσ* 解 해 "
    "方 摆",
    "total* count* cnt ans answer result res output found got actual case number num nombre "
    "количество anzahl gesamt* insgesamt всего итого ответ toplam tổng jumlah 总 總 共 合 答 총",
    "run runs round columns through time* second* sec secs s ms msec* us µs μs ns milli* micro* "
    "nano* min minute* elapsed took "
    "duration runtime cpu wall real user sys node* call* step* iter* backtrack backtracks attempt* "
    "tries tried trial* check* test tests tested visit* explor* examin* expan* generat* evaluat* "
    "consider* compar* conflict* fail* branch* propagat* restart* decision* assign* variable* "
    "constraint* clause* depth move* swap* prun* recursi* operation* thread* worker* core* "
    "process* memory kb mb gb kib mib byte* rate per speed score fitness cost seed version exit "
    "code pid expected invalid partial duplicate* error* warning* attack* first limit population "
    "temperature inferences lips average avg percent zeit sekunde* knoten schritte tiempo segundo* "
    "nodos pasos temps tempo время сек* мс шаг* süre waktu 时 時 秒 毫 次",
    "n size dimension* order side größe tamaño taille tamanho размер*",
    "queen* nqueen* q reina* reine* dame* rainha* regin* ферз* hetman* vezir* ratu hậu 皇 后 퀸",
    "board* position* plac* pos given init* piece* square* coord* cells grid data value* pair* "
    "text list vector array tuple set puzzle x qs",
    "block blocks blocked hole* obstacle* forbid* exclu* wall walls banned cross* reserved",
    "row r rank fila zeile ligne linha riga строк* ряд* 行",
    "col column c file spalte colonn* coluna столб* 列",
    "uniq* fundamental* únic* unic* eindeutig* уникал* symmetr* canonical classes",
    "# no nr nº nro 第",
    "enter* input* please ingres* introdu* digite entrez eingabe* geben введ* 输",
    "no not cannot doesn isn keine* aucun* pas não nao sin nessun* non geen brak нет не 无 無 没",
    "none unsat* infeasible impossible unsolvable nil nothing",
    "unknown indet*",
    "the a of is are was were there in for all has have we i it to be possible valid distinct "
    "different final de 数 有 个 种 一",
    "star stars stern sterne estrella* estrela* étoile* stelle звезд* звёзд* 星",
    "difficult* rating rated"};

bool is_ideograph(int character) { return character >= 0x2E80; }
bool is_figure(std::string_view word) { return is_digit(word.back()); }

/// With any groups of thousands joined, as in "14,200". Fractions, dates and times get a point.
std::string take_figure(std::string_view& text) {
  std::string digits(take_while(text, is_digit));
  for (bool may_group = digits.size() <= 3; may_group && text.size() >= 4;) {
    may_group = is_one_of(text[0], ",_' ") && consists_of(text.substr(1, 3), "0123456789") &&
                (text.size() == 4 || !is_digit(text[4]));
    if (may_group) digits += text.substr(1, 3);
    text.remove_prefix(may_group ? 4 : 0);
  }
  while (text.size() > 1 && is_digit(text[1]) &&
         (text[0] == '.' ||
          (is_one_of(text[0], ":-/") &&
           (has(digits, ".") || (text.size() > 3 && text[3] == text[0] && is_digit(text[2])))))) {
    text.remove_prefix(1);
    digits.append(".").append(take_while(text, is_digit));
  }
  if (digits.ends_with(".0")) digits.resize(digits.size() - 2);
  while (digits.size() > 1 && digits[0] == '0') digits.erase(0, 1);
  return digits;
}

/// A bit for each topic.
std::uint64_t topics_of(std::string_view word) {
  constexpr int kStemShift = 32;  // the topics of the words that start with it
  static const auto kTopics = [] {
    std::unordered_map<std::string_view, std::uint64_t> topics;
    for (std::size_t index = 0; index < kVocabulary.size(); ++index) {
      for (std::string_view rest = kVocabulary[index]; !(rest = trimmed(rest)).empty();) {
        const std::string_view entry = take_while(rest, [](char byte) { return byte != ' '; });
        topics[trimmed(entry, "*")] |= (std::uint64_t{entry.ends_with('*')} << kStemShift | 1U)
                                       << index;
      }
    }
    return topics;
  }();
  std::uint64_t topics = 0;
  for (auto length = std::min<std::size_t>(word.size(), 3); length <= word.size() && length < 30;
       ++length) {
    const auto found = kTopics.find(word.substr(0, length));
    if (found != kTopics.end()) topics |= found->second >> (length < word.size() ? kStemShift : 0);
  }
  return topics;
}

bool is_about(std::string_view word, Topic topic) { return topics_of(word) >> int(topic) & 1; }

using WordSpan = std::span<const std::string>;

bool any_about(WordSpan words, Topic topic) {
  return any_of(words, [&](const auto& word) { return is_about(word, topic); });
}

/// The role of a number that these words name.
Figure::Role role_under(WordSpan name) {
  using enum Figure::Role;
  const auto is_plain = [](const std::string& word) {
    return any_of(
        std::array{Topic::total, Topic::filler, Topic::queen, Topic::size, Topic::ordinal},
        std::bind_front(is_about, word));
  };
  if (any_about(name, Topic::solution)) {
    // In "solutions by recursion" the statistic's word tells how, and in "per second" what.
    const auto how =
        find_if(name, [](auto& word) { return has(" by with using ", ' ' + word + ' '); });
    if (any_about({name.begin(), how}, Topic::statistic)) return statistic;
    return any_about(name, Topic::distinct) ? unclear : total;
  }
  if (any_about(name, Topic::statistic)) return statistic;
  if (name.empty()) return unclear;
  if (is_about(name.back(), Topic::size) || is_about(name.back(), Topic::queen)) return size;
  return any_about(name, Topic::total) && all_of(name, is_plain) ? total : unclear;
}

/// The words after a number that can be its noun, as in "92 distinct solutions" or "3 ms".
WordSpan noun_at(WordSpan words, bool is_within_name) {
  for (std::size_t i = 0; i < words.size() && i < 4; ++i) {
    const std::string& word = words[i];
    if (is_figure(word) || is_one_of(word[0], ":,#") || word == "for" || word == "in") break;
    if (is_about(word, Topic::queen) || (word == "total" && words.size() == 1))
      return words.first(i + 1);
    if (!is_about(word, Topic::solution) && !is_about(word, Topic::statistic)) continue;
    // In "92 Nodes: 2057" it names the next number.
    const bool names_next = i + 2 < words.size() && words[i + 1] == ":" && is_figure(words[i + 2]);
    return words.first(names_next && !is_within_name ? 0 : i + 1);
  }
  return {};
}

}  // namespace

std::vector<std::string> words_of(std::string_view text) {
  std::vector<std::string> words;
  bool in_word = false;
  for (char before = ' '; !text.empty();) {
    const char byte = text[0];
    if (is_digit(byte)) {
      // The digits of a name, as in "Int64", are no number.
      const std::string figure = (before == '-' ? "-" : "") + take_figure(text);
      if (!in_word || topics_of(words.back()) != 0) words.push_back(figure);
      in_word = false;
      before = '0';
      continue;
    }
    const int character = take_character(text);
    const bool is_part = is_any_letter(character);
    if (is_part && (!in_word || is_ideograph(character) ||
                    (is_upper(byte) && is_letter(before) && !is_upper(before)))) {
      words.emplace_back();
    }
    if (is_part) {
      words.back() += utf8_of(lower_case_of(character));
    } else if (is_one_of(byte, ":=>\t") || (byte == '-' && text.starts_with(' '))) {
      if (words.empty() || words.back() != ":") words.emplace_back(":");
    } else if (character == U'×' || character == U'★' || character == U'⭐') {
      words.emplace_back(character == U'×' ? "x" : "star");
    } else if (is_one_of(byte, ",;|!]") || (byte == '.' && is_digit(before))) {
      words.emplace_back(",");
    } else if (byte == '#' || (byte == '/' && is_digit(before))) {
      words.emplace_back(byte == '#' ? "#" : "of");
    }
    in_word = is_part && !is_ideograph(character);
    // A dash within a word, as in "Case-1", is no minus sign.
    before = byte == '-' && (is_alphanumeric(before) || is_one_of(before, "-+")) ? '+' : byte;
  }
  return words;
}

bool mentions(std::string_view text, std::initializer_list<Topic> topics) {
  const std::vector<std::string> words = words_of(text);
  return any_of(topics, [&](Topic topic) { return any_about(words, topic); });
}

// A number is named by the words that a sign ties it to, or else by a word on either side. Sizes
// and labels do not use their words up, so "Solutions for n = 8: 92" names both of its numbers.
std::vector<Figure> figures_in(std::string_view text) {
  using enum Figure::Role;
  const std::vector<std::string> words = words_of(text);
  std::vector<Figure> figures;
  std::vector<std::string> name;
  bool is_tied = false;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::string& word = words[i];
    const WordSpan after = WordSpan(words).subspan(i + 1);
    if (!is_figure(word)) {
      const bool figure_follows = !after.empty() && is_figure(after[0]);
      // "Total,92" is a spreadsheet's way to tie them.
      const bool ties =
          word == ":" || (word == "," && figure_follows && !name.empty() && figures.empty());
      if (!ties && (is_tied || word == ",")) name.clear();
      if (!ties && word != ",") name.push_back(word);
      is_tied = ties;
      continue;
    }
    const std::string last = name.empty() ? " " : name.back();
    const bool is_prompted = is_tied && any_about(name, Topic::prompt);
    const bool is_singular = has(" solution board case answer model ", ' ' + last + ' ');
    const bool is_named = (is_tied && !is_about(last, Topic::total)) ||
                          is_about(last, Topic::solution) || is_about(last, Topic::statistic);
    WordSpan noun;
    Figure figure{role_under(name), word, ""};
    if (after.size() > 1 && after[0] == "x" && is_figure(after[1])) {
      figure = {size, word == after[1] ? word : word + 'x' + after[1], ""};
      noun = after.first(2);
    } else if (!is_prompted && is_about(last, Topic::size) &&
               (figure.role == size || !is_tied || words[i - 2] == last)) {
      figure.role = size;
    } else if (!is_tied && (is_singular || is_about(last, Topic::ordinal) ||
                            (last == "number" && name.size() > 1))) {
      figure.role = count(name, "case") > 0 ? statistic : label;
    } else if (last == "of" && !figures.empty() &&
               (figures.back().role == label || (i == 2 && words.back() == ":"))) {
      figure.role = total;
    } else if (is_prompted || !is_named || figure.role == unclear) {
      // What was typed at a prompt is not in the output, so the number may be the answer.
      const bool is_beside = is_about(last, Topic::total) || is_about(last, Topic::filler);
      noun = noun_at(after, figure.role == total && !is_beside);
      const bool is_unclear = is_prompted || (figure.role == total && !is_beside && !is_tied);
      figure.role = !noun.empty() ? role_under(noun) : is_unclear ? unclear : figure.role;
    }
    if (has(word, ".")) figure.role = statistic;
    for (const std::string& part : noun.empty() || noun[0] == "x" ? WordSpan(name) : noun)
      figure.name += part + ' ';
    if (is_prompted) figure.name = "typed";
    const bool ties_next = after.size() > noun.size() && after[noun.size()] == ":";
    const bool keeps_name = figure.role == size ||
                            (ties_next && !is_tied && figure.role != total) ||
                            (figure.role == statistic && !noun.empty());
    if (!keeps_name || is_prompted) name.clear();
    if (figure.role == size) {
      std::erase_if(name, [](const std::string& part) { return is_about(part, Topic::size); });
      // "Q(8) = 92" and "8 queens: 92"
      if (ties_next && role_under(name) != statistic) name = {"total"};
    }
    figures.push_back(figure);
    i += noun.size();
    is_tied = false;
  }
  return figures;
}

std::optional<Outcome> outcome_in(std::string_view text) {
  const std::vector<std::string> words = words_of(text);
  bool denies = false;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::string& word = words[i];
    if (word == "more" || word == "other" || word == "further") return {};
    const bool is_none = is_about(word, Topic::none);
    if ((is_none || is_about(word, Topic::unknown)) &&
        (i + 2 >= words.size() || words[i + 1] != ":")) {
      // "Case 2: none" is an answer, and "Warnings: none" is not.
      const std::string name = i > 1 && words[i - 1] == ":" ? words[i - 2] : "outcome";
      const bool is_answer = name == "outcome" || name == "status" || is_figure(name) ||
                             is_about(name, Topic::solution) || is_about(name, Topic::total);
      if (is_answer && (i > 1 ? words[i - 1] == ":" || is_none : words.size() <= 3))
        return is_none ? Outcome::none : Outcome::unknown;
    }
    const bool numbers = i + 1 < words.size() && (is_figure(words[i + 1]) || words[i + 1] == "of");
    denies = denies || (is_about(word, Topic::negation) && !numbers);
  }
  const auto is_total = [](const Figure& figure) { return figure.role == Figure::Role::total; };
  if (!denies || any_of(figures_in(text), is_total)) return {};
  if (any_about(words, Topic::solution) || count(words, "possible") > 0) return Outcome::none;
  return {};
}

}  // namespace nqueens::detail::text
