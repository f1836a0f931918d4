#include <array>

#include "nqueens/read.hpp"
#include "support/names.hpp"

namespace nqueens {

constexpr std::array<std::string_view, 9> kNotationNames = {
    "auto", "vector", "grid", "matrix", "squares", "pairs", "fen", "param", "dimacs"};

std::span<const std::string_view> notation_names() { return kNotationNames; }

std::string_view name(Notation notation) {
  return kNotationNames.at(static_cast<std::size_t>(notation));
}

Notation notation_named(std::string_view name) {
  return detail::value_named<Notation>(name, kNotationNames, "notation");
}

}  // namespace nqueens
