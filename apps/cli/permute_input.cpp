#include "cli/permute_input.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

#include "api/permute_items.hpp"
#include "cli/whole_number.hpp"
#include "nqueens/error.hpp"
#include "nqueens/permute/ranking.hpp"
#include "support/quote.hpp"

namespace nqueens::cli {
namespace {

constexpr std::size_t kMostMebibytes = 64;
constexpr std::uint64_t kHighestExponent = 10'000'000;  // past the count of any allowed items

std::string read_file(const std::string& path, const std::string& name) {
  const auto close = [](std::FILE* file) { file == stdin || std::fclose(file); };
  const std::unique_ptr<std::FILE, decltype(close)> file(
      path == "-" ? stdin : std::fopen(path.c_str(), "rb"), close);
  std::string text;
  std::array<char, 1 << 16> piece{};
  while (file && std::feof(file.get()) == 0 && std::ferror(file.get()) == 0) {
    text.append(piece.data(), std::fread(piece.data(), 1, piece.size(), file.get()));
    if (text.size() > kMostMebibytes << 20) {
      throw Error(fmt::format("{} is too large; the limit is {} MiB", name, kMostMebibytes));
    }
  }
  if (!file || std::ferror(file.get()) != 0) {
    throw Error(fmt::format("cannot read {}: {}", name, std::generic_category().message(errno)));
  }
  return text;
}

std::string_view trimmed(std::string_view line) {
  line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
  return line.substr(0, line.find_last_not_of(" \t") + 1);
}

std::vector<std::string> read_lines(const std::string& path) {
  const std::string name = path == "-" ? "standard input" : detail::quote(path);
  const std::string whole = read_file(path, name);
  std::vector<std::string> items;
  std::string_view text = whole;
  for (std::size_t number = 1; !text.empty(); ++number) {
    // Files that were joined together have a byte-order mark each.
    constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
    if (text.starts_with(kByteOrderMark)) text.remove_prefix(kByteOrderMark.size());
    const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
    const std::string_view item = trimmed(text.substr(0, end));
    text.remove_prefix(std::min(end + (text.substr(end, 2) == "\r\n" ? 2 : 1), text.size()));
    if (!detail::is_utf8(item) || item.find('\0') != item.npos) {
      throw Error(fmt::format("{}, line {}: {} is not UTF-8 text; save the file as UTF-8", name,
                              number, detail::quote(item)));
    }
    if (!item.empty()) items.emplace_back(item);
    if (items.size() > kMostPermutedItems) {
      throw Error(fmt::format("{}, line {}: too many items; the limit is {}", name, number,
                              kMostPermutedItems));
    }
  }
  return items;
}

/// Digits, or a number with an exponent, that is too large for parse_whole_number().
std::optional<Integer> parse_large(std::string_view text) {
  if (text.starts_with('+')) text.remove_prefix(1);
  const std::size_t e = text.find_first_of("eE");
  const auto exponent = e == text.npos ? 0 : parse_whole_number(text.substr(e + 1));
  std::string digits(text.substr(0, e));
  const std::size_t point = digits.find('.');
  const std::size_t decimals = point == digits.npos ? 0 : digits.erase(point, 1).size() - point;
  if (!exponent || *exponent > kHighestExponent || *exponent < decimals || digits.empty() ||
      digits.find_first_not_of("0123456789") != digits.npos) {
    return std::nullopt;
  }
  Integer scale;
  mpz_ui_pow_ui(scale.get_mpz_t(), 10, *exponent - decimals);
  return Integer(digits, 10) * scale;
}

}  // namespace

GivenItems read_items(const Arguments& arguments) {
  const std::vector<std::string>& words = arguments.operands;
  if (const auto path = arguments.text(kItemsFile)) {
    if (!words.empty()) {
      throw Error(fmt::format("items come from --items or from arguments such as {}, not both",
                              detail::quote(words[0])));
    }
    return {read_lines(*path)};
  }
  for (const std::string& word : words) {
    if (!detail::is_utf8(word)) {
      throw Error(
          fmt::format("{} is not UTF-8 text; convert it, as iconv does", detail::quote(word)));
    }
  }
  if (words.size() == 1) return {detail::split_into_graphemes(words[0]), true};
  return {words};
}

std::optional<Integer> big_whole_number(const Arguments& arguments, const Option& option) {
  const auto given = arguments.text(option);
  if (!given) return std::nullopt;
  if (const auto small = parse_whole_number(*given)) return Integer(std::to_string(*small));
  if (auto large = parse_large(*given)) return large;
  throw Error(fmt::format("{} takes a whole number that is not negative, not {}", option.name,
                          detail::quote(*given)));
}

std::optional<ChosenSlice> chosen_slice(const Arguments& arguments, const Option& option) {
  const auto share = arguments.share(option);
  if (!share) return std::nullopt;
  return ChosenSlice{share->index - 1, share->count};
}

}  // namespace nqueens::cli
