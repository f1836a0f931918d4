#include "cli/command.hpp"

#include <fmt/core.h>

#include <charconv>
#include <cmath>

#include "cli/whole_number.hpp"
#include "nqueens/error.hpp"
#include "support/quote.hpp"

namespace nqueens::cli {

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
                            most, detail::quote(*given)));
  }
  return number;
}

std::optional<double> Arguments::positive_number(const Option& option) const {
  const auto given = text(option);
  if (!given) return std::nullopt;
  double number = 0;
  const char* const end = given->data() + given->size();
  const auto [stop, error] = std::from_chars(given->data(), end, number);
  if (error != std::errc() || stop != end || !std::isfinite(number) || number <= 0) {
    throw Error(
        fmt::format("{} takes a number above 0, not {}", option.name, detail::quote(*given)));
  }
  return number;
}

std::optional<Share> Arguments::share(const Option& option) const {
  const auto given = text(option);
  if (!given) return std::nullopt;
  const std::size_t slash = given->find('/');
  const auto index = parse_whole_number(given->substr(0, slash));
  const auto count = parse_whole_number(slash == given->npos ? "" : given->substr(slash + 1));
  if (!index || !count || *index < 1 || *index > *count) {
    throw Error(fmt::format("{} takes I/K with I from 1 to K, such as 2/4, not {}", option.name,
                            detail::quote(*given)));
  }
  return Share{*index, *count};
}

void Arguments::refuse_together(const Option& option, const std::vector<Option>& others) const {
  for (const Option& other : others) {
    if (has(option) && has(other)) {
      throw Error(fmt::format("{} cannot be used with {}; leave one out", option.name, other.name));
    }
  }
}

std::map<int, Command>& commands() {
  static std::map<int, Command> all;
  return all;
}

}  // namespace nqueens::cli
