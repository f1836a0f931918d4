#include "nqueens/algorithm.hpp"

#include <array>

#include "support/names.hpp"

namespace nqueens {
namespace {

// In the order of the enumeration.
constexpr std::array<std::string_view, 16> kNames = {
    "auto",          "color-split",      "bitboard",      "search",
    "recursive",     "iterative",        "permutation",   "construct",
    "local-search",  "forward-checking", "fewest-values", "las-vegas",
    "hill-climbing", "min-conflicts",    "annealing",     "genetic"};

}  // namespace

std::string_view name(Algorithm algorithm) {
  return kNames.at(static_cast<std::size_t>(algorithm));
}

Algorithm algorithm_named(std::string_view name) {
  if (name == "mrv") return Algorithm::fewest_values;
  return detail::value_named<Algorithm>(name, kNames, "algorithm");
}

}  // namespace nqueens
