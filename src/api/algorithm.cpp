#include "nqueens/algorithm.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "nqueens/error.hpp"
#include "support/quote.hpp"

namespace nqueens {
namespace {

// In the order of the enumeration.
constexpr std::array<std::string_view, 9> kNames = {"auto",        "color-split", "bitboard",
                                                    "search",      "recursive",   "iterative",
                                                    "permutation", "construct",   "local-search"};

}  // namespace

std::string_view name(Algorithm algorithm) {
  return kNames.at(static_cast<std::size_t>(algorithm));
}

Algorithm algorithm_named(std::string_view name) {
  const auto* found = std::find(kNames.begin(), kNames.end(), name);
  if (found == kNames.end()) {
    throw Error(fmt::format("no algorithm is named {}; the names are {}", detail::quote(name),
                            fmt::join(kNames, ", ")));
  }
  return static_cast<Algorithm>(found - kNames.begin());
}

}  // namespace nqueens
