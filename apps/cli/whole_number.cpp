#include "cli/whole_number.hpp"

#include <charconv>
#include <string>

namespace nqueens::cli {
namespace {

std::optional<std::uint64_t> parse_digits(std::string_view text) {
  if (text.starts_with('+')) text.remove_prefix(1);
  std::uint64_t number = 0;
  const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || stop != text.data() + text.size()) return std::nullopt;
  return number;
}

}  // namespace

std::optional<std::uint64_t> parse_whole_number(std::string_view text) {
  constexpr std::uint64_t kMostDigits = 20;
  const std::size_t e = text.find_first_of("eE");
  const auto exponent = e == text.npos ? 0 : parse_digits(text.substr(e + 1));
  if (!exponent || *exponent > kMostDigits) return std::nullopt;

  const std::string_view mantissa = text.substr(0, e);
  const std::size_t point = mantissa.find('.');
  const std::string whole(mantissa.substr(0, point));
  std::string fraction(point == text.npos ? "" : mantissa.substr(point + 1));
  // 1.000 is one in some countries and a thousand in others.
  if (!parse_digits(whole) || (e == text.npos && fraction.size() == 3)) return std::nullopt;
  if (fraction.find_first_not_of('0', *exponent) != fraction.npos) return std::nullopt;
  fraction.resize(*exponent, '0');
  return parse_digits(whole + fraction);
}

}  // namespace nqueens::cli
