#include "cli/method_options.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <climits>
#include <sstream>

#include "common/options.hpp"
#include "nqueens/error.hpp"
#include "nqueens/trials.hpp"

namespace nqueens::cli {
namespace {

const Option kRandomRows{"--random-rows", "K", "las-vegas: rows to fill at random (default: all)"};
const Option kSideways{"--sideways", "K", "hill-climbing: level moves in a row (default 0)"};
const Option kStepsOfTry{"--max-steps", "K",
                         "min-conflicts, annealing, genetic: the steps of one try"};
const Option kTemperature{"--temperature", "T", "annealing: at the start (default 1)"};
const Option kCooling{"--cooling", "F", "annealing: the factor for each step (default 0.999)"};
const Option kPopulation{"--population", "K", "genetic: boards in a generation (default 100)"};
const Option kMutation{"--mutation", "P", "genetic: the chance for each child (default 0.1)"};

bool takes_tuning(Algorithm algorithm, const Tuning& tuning) {
  try {
    check_limits(1, TrialOptions{.algorithm = algorithm, .tuning = tuning});
    return true;
  } catch (const Error&) {
    return false;
  }
}

}  // namespace

std::vector<Algorithm> joined(std::initializer_list<std::vector<Algorithm>> groups) {
  std::vector<Algorithm> all;
  for (const auto& group : groups) all.insert(all.end(), group.begin(), group.end());
  return all;
}

OptionGroup tuning_options() {
  return {{kRandomRows, kSideways, kStepsOfTry, kTemperature, kCooling, kPopulation, kMutation},
          "Methods that can fail"};
}

Tuning chosen_tuning(const Arguments& arguments) {
  return {.random_rows = arguments.whole_number(kRandomRows, 0, INT_MAX),
          .sideways = arguments.whole_number(kSideways, 0, INT_MAX),
          .max_steps = arguments.whole_number(kStepsOfTry),
          .temperature = arguments.number(kTemperature),
          .cooling = arguments.number(kCooling),
          .population = arguments.whole_number(kPopulation, 0, INT_MAX),
          .mutation = arguments.number(kMutation)};
}

Tuning chosen_tuning(const Arguments& arguments, Algorithm algorithm,
                     const std::vector<Algorithm>& all) {
  Arguments own;
  for (const Option& option : tuning_options().options) {
    const auto text = arguments.text(option);
    if (!text) continue;
    const Tuning alone = chosen_tuning({{}, {{std::string(option.name), *text}}});
    const auto takes_it = [&](Algorithm each) { return takes_tuning(each, alone); };
    if (takes_it(algorithm) || all.size() == 1) own.values.emplace(option.name, *text);
    if (all.size() > 1 && std::ranges::none_of(all, takes_it))
      throw Error(fmt::format("none of these methods takes {} {}", option.name, quote(*text)));
  }
  return chosen_tuning(own);
}

Option algorithms_option(const std::vector<Algorithm>& choices) {
  Option option = algorithm_option(choices);
  option.help = "The methods, with commas between (default: all)";
  option.is_list = true;
  return option;
}

std::vector<Algorithm> chosen_algorithms(const Arguments& arguments,
                                         std::vector<Algorithm> by_default) {
  std::istringstream names(arguments.text(algorithm_option({})).value_or(""));
  std::vector<Algorithm> chosen;
  for (std::string name; std::getline(names, name, ',');) chosen.push_back(algorithm_named(name));
  return chosen.empty() ? std::move(by_default) : chosen;
}

std::string chosen_results_format(const Arguments& arguments) {
  arguments.refuse_together(kJson, {kResultsFormat});
  return arguments.has(kJson) ? "json" : arguments.text(kResultsFormat).value_or("table");
}

}  // namespace nqueens::cli
