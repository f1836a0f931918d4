#include "common/whole_number.hpp"

#include <fmt/format.h>

#include <string>

#include "nqueens/error.hpp"

namespace nqueens::cli {
namespace {

std::optional<Integer> parse_digits(std::string_view text) {
  if (text.starts_with('+')) text.remove_prefix(1);
  if (text.empty() || text.find_first_not_of("0123456789") != text.npos) return std::nullopt;
  return Integer(std::string(text), 10);
}

std::optional<Integer> exponent_of(std::string_view text) {
  const std::size_t e = text.find_first_of("eE");
  return e == text.npos ? 0 : parse_digits(text.substr(e + 1));
}

std::optional<Integer> parse(std::string_view text, std::size_t exponent) {
  const std::string_view mantissa = text.substr(0, text.find_first_of("eE"));
  const std::size_t point = mantissa.find('.');
  const std::string whole(mantissa.substr(0, point));
  const std::string fraction(point == text.npos ? "" : mantissa.substr(point + 1));
  // 1.000 is one in some countries and a thousand in others.
  if (!parse_digits(whole) || (mantissa == text && fraction.size() == 3)) return std::nullopt;
  if (fraction.find_first_not_of('0', exponent) != fraction.npos) return std::nullopt;
  const std::string decimals = fraction.substr(0, exponent);
  const auto digits = parse_digits(whole + decimals);
  if (!digits) return std::nullopt;
  Integer scale;
  mpz_ui_pow_ui(scale.get_mpz_t(), 10, exponent - decimals.size());
  return *digits * scale;
}

}  // namespace

std::optional<std::uint64_t> parse_whole_number(std::string_view text) {
  constexpr int kMostDigits = 20;
  const auto exponent = exponent_of(text);
  if (!exponent || *exponent > kMostDigits) return std::nullopt;
  const auto number = parse(text, exponent->get_ui());
  return number ? to_uint64(*number) : std::nullopt;
}

std::optional<Integer> parse_large_number(std::string_view text) {
  constexpr int kHighestExponent = 10'000'000;
  const auto exponent = exponent_of(text);
  if (exponent && *exponent > kHighestExponent) {
    throw Error(fmt::format("{} is too large; the limit on an exponent is {}", quote(text),
                            kHighestExponent));
  }
  return exponent ? parse(text, exponent->get_ui()) : std::nullopt;
}

}  // namespace nqueens::cli
