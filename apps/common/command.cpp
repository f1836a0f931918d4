#include "common/command.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <cmath>
#include <cstdlib>

#include "common/whole_number.hpp"
#include "nqueens/error.hpp"

namespace nqueens::cli {

std::vector<Command> commands_in(const std::vector<CommandGroup>& groups) {
  std::vector<Command> all;
  for (const auto& group : groups)
    all.insert(all.end(), group.commands.begin(), group.commands.end());
  return all;
}

std::optional<std::string> Arguments::text(const Option& option) const {
  const auto found = values.find(option.name);
  if (found == values.end()) return std::nullopt;
  return found->second;
}

std::optional<std::uint64_t> Arguments::whole_number(const Option& option, std::uint64_t least,
                                                     std::uint64_t most) const {
  const auto given = text(option);
  if (!given) return std::nullopt;
  const auto number = parse_whole_number(*given);
  if (!number || *number < least || *number > most) {
    throw Error(fmt::format("{} takes a whole number from {} to {}, not {}", option.name, least,
                            most, quote(*given)));
  }
  return number;
}

std::optional<Integer> Arguments::large_number(const Option& option) const {
  const auto given = text(option);
  if (!given) return std::nullopt;
  try {
    if (auto number = parse_large_number(*given)) return number;
  } catch (const Error& error) {
    throw error.at(fmt::format("{} ", option.name));
  }
  throw Error(
      fmt::format("{} takes a whole number that is not negative, such as 12 or 1e30, not {}",
                  option.name, quote(*given)));
}

std::optional<double> Arguments::number(const Option& option) const {
  const auto given = text(option);
  if (!given) return std::nullopt;
  char* stop = nullptr;
  errno = 0;
  const double number = std::strtod(given->c_str(), &stop);
  if (errno == ERANGE) {
    throw Error(
        fmt::format("{} takes a number from 1e-300 to 1e300, not {}", option.name, quote(*given)));
  }
  if (given->empty() || *stop != '\0' || !std::isfinite(number)) {
    throw Error(fmt::format("{} takes a number, such as 0.5, not {}", option.name, quote(*given)));
  }
  return number;
}

std::optional<double> Arguments::positive_number(const Option& option) const {
  const auto given = number(option);
  if (given.value_or(1) > 0) return given;
  throw Error(fmt::format("{} takes a number above 0, not {}", option.name,
                          quote(text(option).value_or(""))));
}

std::optional<Part> Arguments::part(const Option& option) const {
  const auto given = text(option);
  if (!given) return std::nullopt;
  const std::size_t slash = given->find('/');
  const auto index = parse_whole_number(given->substr(0, slash));
  const auto count = parse_whole_number(slash == given->npos ? "" : given->substr(slash + 1));
  if (!index || !count || *index < 1 || *index > *count) {
    throw Error(fmt::format("{} takes I/K with I from 1 to K and K below 2^64, such as 2/4, not {}",
                            option.name, quote(*given)));
  }
  return Part{*index - 1, *count};
}

void Arguments::refuse_together(const Option& option, const std::vector<Option>& others) const {
  for (const Option& other : others) {
    if (has(option) && has(other)) {
      throw Error(fmt::format("{} cannot be used with {}; leave one out", option.name, other.name));
    }
  }
}

}  // namespace nqueens::cli
