#include "common/sizes.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <system_error>

#include "common/interrupt.hpp"
#include "common/output.hpp"
#include "common/whole_number.hpp"
#include "nqueens/error.hpp"

namespace nqueens::cli {
namespace {

constexpr std::uint64_t kLongestRange = 1'000'000;
constexpr std::size_t kLongestWord = 100;

struct SizeRange {
  std::uint64_t first;
  std::uint64_t last;
};

SizeRange parse_range(std::string_view word, const SizeCheck& check) {
  // Spreadsheets put quotes around cells.
  if (word.size() > 2 && word.starts_with('"') && word.ends_with('"'))
    word = word.substr(1, word.size() - 2);
  const std::size_t dots = word.find("..");
  const auto first = parse_whole_number(word.substr(0, dots));
  const auto last = dots == word.npos ? first : parse_whole_number(word.substr(dots + 2));
  if (!first || !last || word.size() > kLongestWord) {
    throw Error(quote(word) +
                " is not a size; write a whole number from 0 to the command's limit, such as 8 or "
                "1e6, or a range, such as 4..12");
  }
  if (*first > *last) {
    throw Error(fmt::format("the range {} runs backwards; write {}..{}", word, *last, *first));
  }
  check(*last);
  if (*last - *first >= kLongestRange) {
    throw Error(fmt::format("the range {} has more than {} sizes; split it", word, kLongestRange));
  }
  return {*first, *last};
}

/// The words of standard input. It reads no further than the end of the word that it returns.
class InputWords {
 public:
  std::optional<std::string> next() {
    constexpr std::string_view kSpace = " \t\r\n\v\f";
    constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
    std::string word;
    for (int byte = 0; word.size() <= kLongestWord && (byte = std::getchar()) != EOF;) {
      if (word.empty()) word_line_ = line_;
      if (byte == '\n') ++line_;
      if (kSpace.find(static_cast<char>(byte)) == kSpace.npos) {
        word += static_cast<char>(byte);
        if (word == kByteOrderMark) word.clear();
      } else if (!word.empty()) {
        break;
      }
    }
    if (std::ferror(stdin) != 0) {
      throw Error("cannot read standard input: " + std::generic_category().message(errno),
                  Error::Cause::system);
    }
    return word.empty() ? std::nullopt : std::optional(word);
  }

  std::uint64_t line() const { return word_line_; }

 private:
  std::uint64_t line_ = 1;
  std::uint64_t word_line_ = 1;
};

}  // namespace

ExitCode for_each_size(const Arguments& arguments, const SizeCheck& check,
                       const std::function<ExitCode(std::uint64_t)>& answer) {
  ExitCode highest = ExitCode::done;
  const auto answer_range = [&](SizeRange range) {
    for (std::uint64_t size = range.first; size <= range.last; ++size) {
      if (interrupt_token().stop_requested()) return false;
      if (size == 0 && arguments.has(kUntilZero)) return false;
      highest = std::max(highest, answer(size));
      output().flush();
    }
    return true;
  };

  if (!arguments.operands.empty()) {
    std::vector<SizeRange> ranges;
    for (const std::string& word : arguments.operands) ranges.push_back(parse_range(word, check));
    for (const SizeRange range : ranges) {
      if (!answer_range(range)) break;
    }
    return highest;
  }

  if (isatty(STDIN_FILENO) != 0) print_message("type a size on each line; Ctrl-D ends");
  InputWords words;
  while (const auto word = words.next()) {
    SizeRange range{};
    try {
      range = parse_range(*word, check);
    } catch (const Error& error) {
      throw error.at(fmt::format("standard input, line {}: ", words.line()));
    }
    if (!answer_range(range)) break;
  }
  return highest;
}

}  // namespace nqueens::cli
