#pragma once

#include <gmpxx.h>

#include <cstdint>
#include <optional>

namespace nqueens {

/// An exact count or rank of any size.
using Integer = mpz_class;

// GMP's own conversions go through long, which has only 32 bits on Windows.

inline Integer to_integer(__uint128_t value) {
  Integer result;
  mpz_import(result.get_mpz_t(), 1, 1, sizeof value, 0, 0, &value);
  return result;
}

/// Empty if the number does not fit.
inline std::optional<std::uint64_t> to_uint64(const Integer& number) {
  std::uint64_t value = 0;
  if (number < 0 || mpz_sizeinbase(number.get_mpz_t(), 2) > 64) return std::nullopt;
  mpz_export(&value, nullptr, 1, sizeof value, 0, 0, number.get_mpz_t());
  return value;
}

}  // namespace nqueens
