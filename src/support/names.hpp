#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstddef>
#include <span>
#include <string_view>

#include "nqueens/error.hpp"

namespace nqueens::detail {

/// The value of an enumeration whose names are listed in its order. Throws Error for another name.
template <class Enum>
Enum value_named(std::string_view name, std::span<const std::string_view> names,
                 std::string_view kind) {
  const auto found = std::find(names.begin(), names.end(), name);
  if (found != names.end()) return static_cast<Enum>(found - names.begin());
  throw Error(fmt::format("no {} is named {}; the names are {}", kind, quote(name),
                          fmt::join(names, ", ")));
}

}  // namespace nqueens::detail
