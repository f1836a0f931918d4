#include "text/read/fragments.hpp"

#include <nlohmann/json.hpp>
#include <sstream>
#include <tuple>

namespace nqueens::detail::text {
namespace {

constexpr std::size_t kGlance = 200;  // bytes that are enough to tell what a text is

std::size_t find_bracket(std::string_view text, bool or_quote = false) {
  static constexpr auto kKinds = [] {
    std::array<char, 256> kinds{};
    for (const char bracket : std::string_view("[](){}")) kinds[bracket] = 2;
    kinds['"'] = kinds['\''] = 1;
    return kinds;
  }();
  const auto is_other = [&](unsigned char byte) { return kKinds[byte] < (or_quote ? 1 : 2); };
  return take_while(text, is_other).size();
}

struct TokenCounts {
  TokenCounts(std::string_view text, const Symbols& symbols) {
    for (const Token& token : tokens_of(text.substr(0, kGlance), symbols)) {
      if (token.kind == Token::Kind::blank && !token.is_quoted) continue;
      starts_with_word = starts_with_word || (cells + words == 0 && !token.is_cell());
      words += token.kind == Token::Kind::word ? 1 : 0;
      cells += token.is_cell() ? 1 : 0;
      marks += token.kind == Token::Kind::mark ? 1 : 0;
      large_numbers += token.number > 1 ? 1 : 0;
    }
  }

  int cells = 0;
  int words = 0;
  int marks = 0;
  int large_numbers = 0;
  bool starts_with_word = false;
};

constexpr std::string_view kJoints = " \t,;.|";

/// A # may also be a blocked square, or number a board, and a c may label a row.
bool is_comment(std::string_view text, const Symbols& symbols, bool follows_comment) {
  const bool is_solvers = text == "c" || text.starts_with("c ");
  if (text.starts_with("// ") || (is_solvers && follows_comment)) return true;
  if (!is_solvers && !text.starts_with("//") && !is_one_of(text[0], "#%$")) return false;
  const std::string_view body = trimmed(text.substr(1), "/%# \t");
  const TokenCounts counts(body, symbols);
  if (text[0] == '#' && !body.empty() && is_digit(body[0])) {
    return text[1] == ' ' && (counts.words > 0 || counts.large_numbers > 1) &&
           !is_one_of(body[std::min(body.find_first_not_of("0123456789"), body.size() - 1)], ":.)");
  }
  if (is_solvers) return counts.words > 0 || body.empty();
  return (counts.words > 0 && has(text, " ")) || (text[0] != '#' && counts.large_numbers > 1);
}

/// Where a comment starts after other text, or npos.
std::size_t find_comment(std::string_view text, const Symbols& symbols) {
  for (const std::string_view sign : {" // ", " % ", " # "}) {
    if (text.find(sign[1]) == text.npos) continue;
    const std::size_t at = sign[1] == '/' ? text.find(" //") : text.rfind(sign);
    if (at == text.npos || count(text.substr(0, at), '"') % 2 == 1) continue;
    if (sign[1] == '/' || TokenCounts(text.substr(at + 2), symbols).starts_with_word) return at;
  }
  return text.npos;
}

}  // namespace

bool Fragments::next(Fragment& fragment) {
  while (ready_.empty()) {
    if (!rest_.empty()) {
      scan();
    } else if (std::exchange(is_line_held_, false) || lines_.next(line_)) {
      if (start_line(fragment)) return true;
    } else {
      if (lists_.empty()) return false;
      lists_.back().place.refuse("the input ends before its closing bracket");
    }
  }
  fragment = std::move(ready_.front());
  ready_.pop_front();
  return true;
}

Origin Fragments::origin_of_line() {
  const std::string_view text = trimmed(line_);
  if (text.empty()) return last_line_ == Origin::param ? last_line_ : Origin::line;
  if (last_line_ == Origin::param || notation_ == Notation::param || starts_param(text))
    return Origin::param;
  if (is_comment(text, symbols_, last_line_ == Origin::comment)) return Origin::comment;
  const bool goes_on = last_line_ == Origin::model || notation_ == Notation::dimacs;
  const bool is_model = starts_model(text) || (goes_on && consists_of(text, "v-0123456789 \t"));
  return is_model ? Origin::model : Origin::line;
}

/// Returns true if the whole line is one fragment.
bool Fragments::start_line(Fragment& whole) {
  // A line of tabs may be a spreadsheet's empty row.
  const bool is_blank = trimmed(line_, lists_.empty() ? " " : " \t").empty();
  gap_ = std::max(gap_, is_blank ? Gap::blank_line : Gap::line);
  if (is_blank) return false;
  TextPlace place(lines_.number(), line_);
  const Origin origin = last_line_ = origin_of_line();
  if (origin == Origin::model && trimmed(line_).ends_with(" 0")) last_line_ = Origin::line;
  if (origin == Origin::line) line_.resize(std::min(line_.size(), find_comment(line_, symbols_)));
  if (origin == Origin::line && (!lists_.empty() || find_bracket(line_, true) < line_.size())) {
    place_ = std::move(place);
    rest_ = line_;
    asides_ = 0;
    return false;
  }
  whole.place = std::move(place);
  whole.text = std::move(line_);
  whole.origin = origin;
  whole.gap = origin == Origin::comment ? gap_ : std::exchange(gap_, Gap::touching);
  return true;
}

/// Up to the next bracket or quote, and that.
void Fragments::scan() {
  const std::size_t plain = find_bracket(rest_, true);
  text_ += rest_.substr(0, plain);
  rest_.remove_prefix(plain);
  const char sign = rest_.empty() ? ' ' : rest_[0];
  if (sign == '"' || sign == '\'') {
    take_string();
  } else if (is_one_of(sign, "[({") && opens_list()) {
    rest_.remove_prefix(1);
    open(sign == '(' ? ')' : sign == '[' ? ']' : '}');
  } else if (is_one_of(sign, "])}") && asides_ == 0 && !lists_.empty()) {
    if (sign != lists_.back().closer) place_.refuse("a bracket closes one of another kind");
    rest_.remove_prefix(1);
    close();
  } else if (!rest_.empty()) {
    asides_ = std::max(asides_ + (is_one_of(sign, "[({") ? 1 : -1), 0);
    text_ += sign;
    rest_.remove_prefix(1);
  }
  if (!rest_.empty()) return;
  if (lists_.empty() || lists_.back().has_lists) return add_loose_text();
  // Line breaks in a list say nothing, so the rows of a matrix come out as one.
  text_ += ' ';
}

/// A list, as opposed to an aside such as "(0.5 s)" or a cell such as "[Q]".
bool Fragments::opens_list() const {
  const std::size_t end = 1 + find_bracket(rest_.substr(1));
  const std::string_view content = trimmed(rest_.substr(1, end - 1));
  const bool follows_word =
      !text_.empty() && (is_alphanumeric(text_.back()) || text_.back() == ':');
  const bool is_closed = end < rest_.size() && is_one_of(rest_[end], "])}");
  if (is_closed && content.empty()) {
    const bool is_cell = trimmed(text_).ends_with(rest_[end]) ||
                         trimmed(rest_.substr(end + 1, 3)).starts_with(rest_[0]);
    return !lists_.empty() || (!is_cell && (!follows_word || text_.back() == ':'));
  }
  if (is_closed && trimmed(rest_.substr(end + 1, 4)).starts_with('=') && !has(content, ","))
    return false;
  if (!lists_.empty() || (rest_[0] == '{' && content.starts_with('"'))) return true;
  const TokenCounts counts(content, symbols_);
  if (is_closed) {
    return counts.cells > 1 + 2 * has(content, " x ") && counts.words + counts.marks == 0;
  }
  // It holds another bracket, or goes on in the next line.
  if (end < rest_.size()) return !counts.starts_with_word || counts.words == 1 || counts.marks > 0;
  if (content.empty()) return !text_.ends_with(':') || rest_[0] != '(';
  return !counts.starts_with_word || content.ends_with(',');
}

void Fragments::open(char closer) {
  if (lists_.size() == 8) place_.refuse("brackets nest past the limit of 8 deep");
  // The list's own label is the last of the members before it.
  std::string label;
  const std::size_t comma = text_.find_last_of(",{");
  if (TokenCounts(text_, symbols_).cells < 4 || has(text_, ":")) {
    const bool has_members = !lists_.empty() && comma != text_.npos;
    const std::size_t start = has_members && has(text_.substr(0, comma), ":") ? comma + 1 : 0;
    label = trimmed(std::string_view(text_).substr(start), " \t,;|");
    text_.resize(start);
  }
  if (!lists_.empty()) lists_.back().has_lists = true;
  add_loose_text();
  const bool is_name = any_of(label, is_letter) || lists_.empty();
  const std::uint64_t object = closer == '}'    ? ++objects_
                               : lists_.empty() ? 0
                                                : lists_.back().object;
  lists_.push_back(
      {closer, is_name ? label.substr(0, kGlance) : lists_.back().name, place_, object});
  if (!consists_of(label, kJoints)) lead_.append(lead_.empty() ? "" : " ").append(label);
}

void Fragments::close() {
  OpenList& list = lists_.back();
  if (list.has_lists) {
    add_loose_text();
    gap_ = Gap::wall;
    return lists_.pop_back();
  }
  add(std::exchange(text_, {}), Origin::list);
  ready_.back().place = std::move(list.place);
  --ready_.back().depth;
  lists_.pop_back();
  if (lists_.empty() && find_bracket(rest_, true) == rest_.size() &&
      TokenCounts(rest_, symbols_).cells < 4) {
    ready_.back().tail = trimmed(std::exchange(rest_, {}), kJoints);
  }
}

/// A string is one token, unless it has a structure of its own. Then it is read as a text.
void Fragments::take_string() {
  const char quote = rest_[0];
  std::string content;
  std::size_t end = 1;
  for (; end < rest_.size(); ++end) {
    const bool is_doubled = quote == '"' && rest_.substr(end, 2) == "\"\"";  // as in CSV
    if (rest_[end] == quote && !is_doubled) break;
    if (rest_[end] == '\\' && end + 1 < rest_.size()) content += rest_[end++];
    content += rest_[is_doubled ? ++end : end];
  }
  const bool is_apostrophe =
      quote == '\'' && ((!text_.empty() && is_alphanumeric(text_.back())) ||
                        (end + 1 < rest_.size() && is_alphanumeric(rest_[end + 1])));
  if (is_apostrophe || end >= rest_.size()) {
    // A CSV field may go on in the next lines, which read the same without its quotes.
    text_ += quote == '"' ? ' ' : quote;
    return rest_.remove_prefix(1);
  }
  rest_.remove_prefix(end + 1);
  if (has(content, "\\")) {
    const auto unescaped = nlohmann::json::parse('"' + content + '"', nullptr, false);
    if (unescaped.is_string()) content = unescaped.get<std::string>();
  }
  const bool has_lines = has(content, "\n");
  const bool is_flat = trimmed(content).find_first_of(" \t,;|\n\"[](){}:=") == content.npos;
  const bool is_grouped = content.size() > 4 && content.rfind(',') == content.size() - 4 &&
                          consists_of(content, "0123456789,") && is_digit(content.end()[-2]);
  const TokenCounts counts(is_flat ? "" : content, symbols_);
  const bool is_prose =
      !has_lines && counts.words > 0 && counts.large_numbers < kSmallestSolved && content[0] != '[';
  if (is_flat || is_grouped || is_prose || quotes_around_ > 1) {
    std::ranges::replace(content, '"', '\'');
    text_ += '"' + content + '"';
    return;
  }
  open(quote);
  std::istringstream input(content);
  Fragments inner(input, symbols_, notation_, quotes_around_ + 1);
  try {
    for (Fragment fragment; inner.next(fragment = {});) {
      if (fragment.gap > Gap::line) gap_ = fragment.gap;
      lead_ += fragment.lead;
      const bool is_list = !has_lines && fragment.origin == Origin::line;
      add(std::move(fragment.text), is_list ? Origin::list : fragment.origin);
      gap_ = has_lines ? Gap::line : Gap::touching;
    }
  } catch (const Error& error) {
    place_.refuse(std::string("in a string, ") + error.what());
  }
  if (has_lines) gap_ = Gap::wall;
  lists_.pop_back();
}

void Fragments::add(std::string text, Origin origin) {
  Fragment& fragment = ready_.emplace_back(Fragment{place_, std::move(text), origin, gap_});
  fragment.depth = static_cast<int>(lists_.size());
  if (!lists_.empty())
    std::tie(fragment.name, fragment.object) = std::tie(lists_.back().name, lists_.back().object);
  fragment.lead.swap(lead_);
  gap_ = Gap::touching;
}

void Fragments::add_loose_text() {
  std::string text = std::exchange(text_, {});
  if (!consists_of(text, kJoints) || has(text, "...")) add(std::move(text), Origin::line);
}

}  // namespace nqueens::detail::text
