#include "cli/commands/permute/items.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/input.hpp"
#include "nqueens/error.hpp"
#include "nqueens/permute/text.hpp"

namespace nqueens::cli {
namespace {

constexpr std::size_t kMostMebibytes = 64;

std::string_view trimmed(std::string_view line) {
  line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
  return line.substr(0, line.find_last_not_of(" \t") + 1);
}

/// The lines of a text that are not blank, without the spaces around them.
class TextLines {
 public:
  explicit TextLines(Input& input) : input_(input) {}

  /// Empty at the end. It reads no further than the end of the line that it returns.
  std::string next() {
    std::string line;
    for (std::streambuf& bytes = *input_.stream().rdbuf(); !ended_; line.clear()) {
      ++number_;
      int byte = bytes.sbumpc();
      if (byte == '\n' && after_carriage_return_) byte = bytes.sbumpc();
      for (; byte != '\n' && byte != '\r' && byte != EOF; byte = bytes.sbumpc()) {
        line += static_cast<char>(byte);
        if (++bytes_ > kMostMebibytes << 20) {
          refuse(fmt::format("the items are too large; the limit is {} MiB", kMostMebibytes));
        }
      }
      after_carriage_return_ = byte == '\r';
      ended_ = byte == EOF;
      if (input_.stopped_by()) break;
      // Files that were joined together have a byte-order mark each.
      constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
      const std::string_view text = trimmed(std::string_view(line).substr(
          line.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0));
      if (!is_utf8(text) || text.find('\0') != text.npos) {
        refuse(quote(text) + " is not UTF-8 text; save the file as UTF-8");
      }
      if (!text.empty()) return std::string(text);
    }
    return "";
  }

  [[noreturn]] void refuse(std::string_view cause) const {
    throw Error(fmt::format("{}, line {}: {}", input_.name(), number_, cause));
  }

 private:
  Input& input_;
  std::size_t number_ = 0;
  std::size_t bytes_ = 0;
  bool after_carriage_return_ = false;
  bool ended_ = false;
};

std::optional<GivenItems> read_file(const std::string& path, const Control& control) {
  Input input(path, control);
  TextLines lines(input);
  GivenItems given;
  for (std::string line; !(line = lines.next()).empty();) {
    given.items.push_back(std::move(line));
    if (given.items.size() > kMostPermutedItems) {
      lines.refuse(fmt::format("too many items; the limit is {}", kMostPermutedItems));
    }
  }
  return input.stopped_by() ? std::nullopt : std::optional(std::move(given));
}

}  // namespace

std::optional<GivenItems> read_items(const Arguments& arguments, const Control& control) {
  const std::vector<std::string>& words = arguments.operands;
  if (const auto path = arguments.text(kItemsFile)) {
    if (!words.empty()) {
      throw Error(fmt::format("items come from --items or from arguments such as {}, not both",
                              quote(words[0])));
    }
    return read_file(*path, control);
  }
  for (const std::string& word : words) {
    if (!is_utf8(word)) throw Error(quote(word) + " is not UTF-8 text; convert it, as iconv does");
  }
  if (words.size() == 1) return GivenItems{split_into_characters(words[0]), true};
  return GivenItems{words};
}

}  // namespace nqueens::cli
