#pragma once

#include <bit>
#include <cstdint>
#include <cstring>

namespace nqueens::detail {

static_assert(std::endian::native == std::endian::little, "digits are packed lowest byte first");

inline constexpr std::uint64_t kEightDigits = 100'000'000;
inline constexpr std::uint64_t kAsciiZeros = 0x3030303030303030;

/// A digit in each byte, the leading one lowest. Each step halves all the groups of digits at once.
inline std::uint64_t spread_digits(std::uint32_t number) {
  const std::uint64_t fours = number / 10000 | std::uint64_t{number % 10000} << 32;
  const std::uint64_t hundreds = (fours * 10486 >> 20) & 0x0000007f0000007f;
  const std::uint64_t twos = hundreds | (fours - 100 * hundreds) << 16;
  const std::uint64_t tens = (twos * 103 >> 10) & 0x000f000f000f000f;
  return tens | (twos - 10 * tens) << 8;
}

inline char* write_up_to_eight_digits(char* out, std::uint32_t number) {
  const std::uint64_t digits = spread_digits(number);
  const int zeros = std::countr_zero(digits | std::uint64_t{1} << 56) / 8;
  const std::uint64_t text = (digits | kAsciiZeros) >> 8 * zeros;
  std::memcpy(out, &text, 8);
  return out + 8 - zeros;
}

inline char* write_eight_digits(char* out, std::uint64_t number) {
  const std::uint64_t text = spread_digits(number % kEightDigits) | kAsciiZeros;
  std::memcpy(out, &text, 8);
  return out + 8;
}

/// Like std::to_chars, without its branch on every digit. May overwrite 7 bytes past the number.
inline char* write_decimal(char* out, std::uint64_t number) {
  if (number < kEightDigits) return write_up_to_eight_digits(out, number);
  const std::uint64_t high = number / kEightDigits;
  out = high < kEightDigits
            ? write_up_to_eight_digits(out, high)
            : write_eight_digits(write_up_to_eight_digits(out, high / kEightDigits), high);
  return write_eight_digits(out, number);
}

}  // namespace nqueens::detail
