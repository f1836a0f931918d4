#include "notation/lines.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cassert>
#include <istream>
#include <utility>

#include "notation/cells.hpp"
#include "nqueens/error.hpp"

namespace nqueens::detail::notation {
namespace {

/// Blanks the characters that editors and web pages add, and that a reader does not see.
void blank_invisibles(std::string& text) {
  constexpr std::string_view kInvisibles[] = {"\uFEFF", "\u00A0", "\u200B", "\uFE0E", "\uFE0F"};
  for (const std::string_view invisible : kInvisibles) {
    for (auto at = text.find(invisible); at != text.npos; at = text.find(invisible, at)) {
      std::fill_n(text.begin() + at, invisible.size(), ' ');
    }
  }
}

}  // namespace

void Line::refuse(std::string_view cause, std::vector<Remedy> remedies) const {
  constexpr std::size_t kQuoted = 60;
  const std::string_view shown = trimmed(text, " ");
  throw Error(fmt::format("line {} ({}{}): {}", number, quote(shown.substr(0, kQuoted)),
                          shown.size() > kQuoted ? "..." : "", cause),
              std::move(remedies));
}

bool Lines::read_line(Line& line) {
  using Traits = std::istream::traits_type;
  if (ended_) return false;
  if (!input_) throw Error("the input cannot be read", Error::Cause::system);
  line = {++lines_read_, {}};
  std::streambuf& bytes = *input_.rdbuf();
  int byte = bytes.sbumpc();
  if (byte == '\n' && after_carriage_return_) byte = bytes.sbumpc();
  for (; byte != '\n' && byte != '\r' && byte != Traits::eof(); byte = bytes.sbumpc()) {
    if (byte == 0) line.refuse("a zero byte, as in UTF-16 or a binary file; save it as UTF-8 text");
    if (line.text.size() == max_bytes) line.refuse("it is longer than the limit of 2 GiB");
    line.text += static_cast<char>(byte);
  }
  after_carriage_return_ = byte == '\r';
  ended_ = byte == Traits::eof();
  blank_invisibles(line.text);
  return true;
}

Line* Lines::peek(std::size_t ahead) {
  for (Line line; ahead_.size() <= ahead && read_line(line);) {
    if (!trimmed(line.text).empty()) ahead_.push_back(std::move(line));
  }
  return ahead < ahead_.size() ? &ahead_[ahead] : nullptr;
}

Line Lines::take() {
  assert(peek() != nullptr);
  Line line = std::move(*peek());
  ahead_.pop_front();
  return line;
}

}  // namespace nqueens::detail::notation
