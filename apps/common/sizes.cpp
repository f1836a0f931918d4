#include "common/sizes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <cstdio>

#include "common/input.hpp"
#include "common/interrupt.hpp"
#include "common/output.hpp"
#include "common/whole_number.hpp"
#include "nqueens/error.hpp"
#include "nqueens/utf8.hpp"

namespace nqueens::cli {
namespace {

constexpr std::uint64_t kLongestRange = 1'000'000;
constexpr std::size_t kLongestWord = 100;

struct Range {
  std::uint64_t first;
  std::uint64_t last;
};

/// Without columns, the boards are square.
struct SizeRange {
  Range rows;
  std::optional<Range> columns;

  Range columns_for(std::uint64_t size) const { return columns.value_or(Range{size, size}); }
};

std::optional<Range> parse_range(std::string_view text) {
  const std::size_t dots = text.find("..");
  const auto first = parse_whole_number(text.substr(0, dots));
  const auto last = dots == text.npos ? first : parse_whole_number(text.substr(dots + 2));
  if (!first || !last) return std::nullopt;
  if (*first > *last) {
    throw Error(fmt::format("the range {} runs backwards; write {}..{}", text, *last, *first));
  }
  return Range{*first, *last};
}

std::optional<SizeRange> parse_size_range(std::string_view word) {
  if (word.size() > kLongestWord) return std::nullopt;
  for (const std::string_view times : {"x", "X", "×"}) {
    const std::size_t at = word.find(times);
    if (at == word.npos) continue;
    const auto rows = parse_range(word.substr(0, at));
    const auto columns = parse_range(word.substr(at + times.size()));
    return rows && columns ? std::optional(SizeRange{*rows, columns}) : std::nullopt;
  }
  const auto sizes = parse_range(word);
  return sizes ? std::optional(SizeRange{*sizes, std::nullopt}) : std::nullopt;
}

SizeRange checked_range(std::string_view word, const std::function<void(Size)>& check) {
  // Spreadsheets put quotes around cells.
  if (word.size() > 2 && word.starts_with('"') && word.ends_with('"'))
    word = word.substr(1, word.size() - 2);
  const auto range = parse_size_range(word);
  if (!range) {
    throw Error(quote(word) +
                " is not a size; write a whole number from 0 to the command's limit, such as 8 or "
                "1e6, or a range, such as 4..12");
  }
  const Range rows = range->rows;
  const Range columns = range->columns_for(rows.last);
  check({rows.last, columns.last});
  if (range->columns) check({rows.first, columns.first});
  if (std::max(rows.last - rows.first, columns.last - columns.first) >= kLongestRange ||
      (rows.last - rows.first + 1) * (columns.last - columns.first + 1) > kLongestRange) {
    throw Error(fmt::format("the range {} has more than {} sizes; split it", word, kLongestRange));
  }
  return *range;
}

/// The words of standard input. It reads no further than the end of the word that it returns.
class InputWords {
 public:
  std::optional<std::string> next() {
    constexpr std::string_view kSpace = " \t\r\n\v\f";
    std::string word;
    for (int byte = 0; word.size() <= kLongestWord && (byte = input_.stream().get()) != EOF;) {
      if (word.empty()) word_line_ = line_;
      if (byte == '\n') ++line_;
      if (kSpace.find(static_cast<char>(byte)) == kSpace.npos) {
        word += static_cast<char>(byte);
        if (without_byte_order_mark(word).empty()) word.clear();
      } else if (!word.empty()) {
        break;
      }
    }
    return word.empty() ? std::nullopt : std::optional(word);
  }

  bool are_typed() const { return input_.is_terminal(); }
  std::uint64_t line() const { return word_line_; }

 private:
  Input input_{"-"};
  std::uint64_t line_ = 1;
  std::uint64_t word_line_ = 1;
};

}  // namespace

variants::Shape Size::shape() const {
  if (std::max(rows, columns) > Board::max_size) {
    throw Error(fmt::format("size {} is past the limit of {} for a board", std::max(rows, columns),
                            Board::max_size));
  }
  return {static_cast<std::int64_t>(rows), static_cast<std::int64_t>(columns)};
}

bool names_a_file(const std::string& operand) {
  // A slip in a size, such as 1O, is better told what sizes look like.
  const bool is_path = !operand.empty() && operand.find_first_of("./\\") != operand.npos &&
                       std::isdigit(static_cast<unsigned char>(operand[0])) == 0 &&
                       operand[0] != '-';
  return !parse_size_range(operand) && (operand == "-" || is_path || system::exists(operand));
}

std::optional<Size> parse_size(std::string_view word) {
  const auto range = word.find("..") == word.npos ? parse_size_range(word) : std::nullopt;
  if (!range) return std::nullopt;
  return Size{range->rows.first, range->columns_for(range->rows.first).first};
}

ExitCode for_each_size(const Arguments& arguments, const std::function<void(Size)>& check,
                       const std::function<ExitCode(Size)>& answer) {
  ExitCode highest = ExitCode::done;
  const auto answer_range = [&](const SizeRange& range) {
    for (std::uint64_t rows = range.rows.first; rows <= range.rows.last; ++rows) {
      const auto [first, last] = range.columns_for(rows);
      for (std::uint64_t columns = first; columns <= last; ++columns) {
        if (interrupt_token().stop_requested()) return false;
        if (rows == 0 && arguments.has(kUntilZero)) return false;
        highest = std::max(highest, answer({rows, columns}));
        output().flush();
      }
    }
    return true;
  };

  if (!arguments.operands.empty()) {
    std::vector<SizeRange> ranges;
    for (const std::string& word : arguments.operands) ranges.push_back(checked_range(word, check));
    for (const SizeRange& range : ranges) {
      if (!answer_range(range)) break;
    }
    return highest;
  }

  InputWords words;
  if (words.are_typed()) print_message("type a size on each line; Ctrl-D ends");
  while (const auto word = words.next()) {
    SizeRange range{};
    try {
      range = checked_range(*word, check);
    } catch (const Error& error) {
      throw error.at(fmt::format("standard input, line {}: ", words.line()));
    }
    if (!answer_range(range)) break;
  }
  return highest;
}

}  // namespace nqueens::cli
