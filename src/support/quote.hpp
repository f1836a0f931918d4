#pragma once

#include <string>
#include <string_view>

namespace nqueens::detail {

/// A user's text for a one-line message: in quotes, cut if long, with control characters and
/// invalid UTF-8 escaped.
std::string quote(std::string_view text);

}  // namespace nqueens::detail
