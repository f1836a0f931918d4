#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace nqueens::cli {

using JsonValue = std::variant<std::nullptr_t, bool, std::int64_t, double, std::string,
                               std::vector<int>, std::vector<std::string>>;
using JsonFields = std::vector<std::pair<std::string_view, JsonValue>>;

/// One object on one line, with its fields in the order given.
std::string json_object(const JsonFields& fields);

}  // namespace nqueens::cli
