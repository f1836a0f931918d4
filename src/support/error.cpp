#include "nqueens/error.hpp"

#include <fmt/format.h>

namespace nqueens {

std::string with_advice(std::string message, const std::vector<Remedy>& remedies,
                        std::string_view (*words_for)(Remedy)) {
  const char* joint = "; ";
  for (const Remedy remedy : remedies) {
    const std::string_view words = words_for(remedy);
    if (!words.empty()) message.append(std::exchange(joint, ", or ")).append(words);
  }
  return message;
}

std::string quote(std::string_view text) {
  constexpr std::size_t kLongest = 200;
  return fmt::format("{:?}{}", text.substr(0, kLongest), text.size() > kLongest ? "..." : "");
}

}  // namespace nqueens
