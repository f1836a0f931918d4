#include "common/options.hpp"

#include <algorithm>
#include <random>

namespace nqueens::cli {

Option algorithm_option(const std::vector<Algorithm>& choices) {
  Option option{"--algorithm", "NAME", "The method"};
  for (const Algorithm choice : choices) option.choices.push_back(name(choice));
  if (std::ranges::count(choices, Algorithm::fewest_values) > 0) option.choices.emplace_back("mrv");
  return option;
}

Algorithm chosen_algorithm(const Arguments& arguments) {
  return algorithm_named(arguments.text(algorithm_option({})).value_or("auto"));
}

int chosen_base(const Arguments& arguments) {
  return static_cast<int>(arguments.whole_number(kBase).value_or(1));
}

std::uint64_t chosen_seed(const Arguments& arguments) {
  if (const auto seed = arguments.whole_number(kSeed)) return *seed;
  std::random_device device;
  return std::uniform_int_distribution<std::uint64_t>()(device);
}

}  // namespace nqueens::cli
