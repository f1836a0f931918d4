#pragma once

#include "nqueens/integer.hpp"
#include "support/wide.hpp"

namespace nqueens::detail {

inline Integer to_integer(Wide value) {
  Integer result;
  mpz_import(result.get_mpz_t(), 1, 1, sizeof value, 0, 0, &value);
  return result;
}

}  // namespace nqueens::detail
