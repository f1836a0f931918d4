#include "support/quote.hpp"

#include <fmt/format.h>

namespace nqueens::detail {

std::string quote(std::string_view text) {
  constexpr std::size_t kLongest = 200;
  return fmt::format("{:?}{}", text.substr(0, kLongest), text.size() > kLongest ? "..." : "");
}

}  // namespace nqueens::detail
