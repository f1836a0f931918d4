#pragma once

#include <gmpxx.h>

namespace nqueens {

/// An exact count or rank of any size.
using Integer = mpz_class;

}  // namespace nqueens
