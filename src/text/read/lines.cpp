#include "text/read/lines.hpp"

#include <fmt/format.h>

#include <climits>
#include <utility>

#include "nqueens/utf8.hpp"
#include "support/characters.hpp"

namespace nqueens::detail::text {
namespace {

constexpr std::size_t kQuotedBytes = 60;

/// `character` is the bytes of one code point.
std::string_view plain_twin(std::string_view character, int code_point) {
  // In turns: signs, and their twin.
  constexpr std::string_view kTwins[] = {"│┃║┆┊｜", "|",  "：", ":",   "，、", ",",
                                         "→⇒",      "->", "…",  "...", "−–—",  "-"};
  for (std::size_t i = 0; character.size() > 1 && i < std::size(kTwins); i += 2) {
    if (has(kTwins[i], character)) return kTwins[i + 1];
  }
  if (character.size() > 1 && has("\u200B\uFE0E\uFE0F", character)) return "";
  if (character.size() > 1 && has("\u00A0\u2009\u202F\u3000", character)) return " ";
  return code_point >= 0x2500 && code_point < 0x2571 ? "=" : character;  // the rest of a frame
}

void clean(std::string& line) {
  constexpr char kEscape = '\x1b';
  bool is_clean = true;
  for (const char byte : line) is_clean &= is_ascii(byte) & (byte != kEscape);
  if (is_clean) return;
  std::string cleaned;
  for (std::string_view rest = without_byte_order_mark(line); !rest.empty();) {
    const std::string_view before = rest;
    const int code_point = take_character(rest);
    if (code_point == kEscape) {  // a terminal's colors, which end in a letter
      take_while(rest, [](char byte) { return !is_letter(byte); });
      rest.remove_prefix(rest.empty() ? 0 : 1);
    } else {
      cleaned += plain_twin(before.substr(0, before.size() - rest.size()), code_point);
    }
  }
  line = std::move(cleaned);
}

}  // namespace

TextPlace::TextPlace(std::uint64_t line, std::string_view text)
    : line(line), start(trimmed(text, " ").substr(0, kQuotedBytes + 1)) {}

Error TextPlace::error(std::string_view cause, std::vector<Remedy> remedies) const {
  return {fmt::format("line {} ({}{}): {}", line, quote(start.substr(0, kQuotedBytes)),
                      start.size() > kQuotedBytes ? "..." : "", cause),
          std::move(remedies)};
}

CleanLines::CleanLines(std::istream& input) : readable_(!input.fail()), input_(input.rdbuf()) {
  if (readable_) input_.exceptions(std::ios::badbit);
}

/// Up to the next LF, or as much as the piece holds. It is empty at the end of the input.
void CleanLines::read_piece() {
  if (!readable_) throw Error("the input cannot be read", Error::Cause::system);
  rest_ = {};
  if (input_.eof()) return;
  input_.clear();
  try {
    input_.getline(piece_.data(), std::ssize(piece_));
  } catch (const std::ios_base::failure& failure) {
    throw Error("the input cannot be read: " + failure.code().message(), Error::Cause::system);
  }
  rest_ = {piece_.data(), static_cast<std::size_t>(input_.gcount())};
  if (input_.good()) piece_[rest_.size() - 1] = '\n';
}

bool CleanLines::next(std::string& line) {
  line.clear();
  if (ended_) return false;
  const auto refuse = [&](std::string_view cause) { TextPlace(number_ + 1, line).refuse(cause); };
  for (bool whole = false; !whole;) {
    if (rest_.empty()) read_piece();
    ended_ = rest_.empty();
    if (std::exchange(after_carriage_return_, false) && rest_.starts_with('\n')) {
      rest_.remove_prefix(1);
      continue;
    }
    // A piece has an LF at its end or not at all.
    const std::size_t end = std::min(rest_.find('\r'), rest_.size() - rest_.ends_with('\n'));
    const std::string_view part = rest_.substr(0, end);
    if (part.find('\0') != part.npos)
      refuse("a zero byte, as in UTF-16; save it as UTF-8 text, or a screenshot as PNG or JPEG");
    if (line.size() + end > INT_MAX) refuse("it is longer than the limit of 2 GiB");
    line += part;
    whole = ended_ || end < rest_.size();
    after_carriage_return_ = end < rest_.size() && rest_[end] == '\r';
    rest_.remove_prefix(std::min(end + 1, rest_.size()));
  }
  ++number_;
  clean(line);
  return true;
}

}  // namespace nqueens::detail::text
