#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <string>
#include <string_view>
#include <vector>

#include "common/command.hpp"

namespace nqueens::manual {

using Commands = std::vector<cli::Command>;

std::string man_page(const Commands& commands);
std::string mpi_man_page(const cli::Command& command);
std::string bash_completion(const Commands& commands);
std::string zsh_completion(const Commands& commands);

inline std::vector<cli::Option> options_of(const cli::Command& command) {
  std::vector<cli::Option> all;
  for (const auto& group : command.options) {
    all.insert(all.end(), group.options.begin(), group.options.end());
  }
  return all;
}

inline std::string choices_of(const cli::Option& option, std::string_view separator) {
  return fmt::format("{}", fmt::join(option.choices, separator));
}

inline std::string replaced(std::string_view text, char old, std::string_view with) {
  std::string result;
  for (const char& each : text) result += each == old ? with : std::string_view(&each, 1);
  return result;
}

}  // namespace nqueens::manual
