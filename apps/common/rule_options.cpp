#include "common/rule_options.hpp"

namespace nqueens::cli {
namespace {

const Option kTorus{"--torus", "", "Let the diagonals wrap around; for square boards"};
const Option kPiece{
    "--piece", "NAME", "An amazon also moves as a knight", {"queen", "amazon", "superqueen"}};
const Option kSymmetry{"--symmetry",
                       "TURN",
                       "Only solutions that this turn leaves unchanged",
                       {"none", "half", "quarter"}};

}  // namespace

OptionGroup rule_options() {
  return {{kPlace, kTorus, kPiece, kSymmetry, kRegions, kStars}, "Variants"};
}

variants::Rules chosen_rules(const Arguments& arguments) {
  arguments.refuse_together(kRegions, {kPlace, kTorus, kPiece, kSymmetry});
  return {.place = arguments.whole_number(kPlace, 0, INT64_MAX),
          .torus = arguments.has(kTorus),
          .piece = variants::piece_named(arguments.text(kPiece).value_or("queen")),
          .symmetry = variants::symmetry_named(arguments.text(kSymmetry).value_or("none"))};
}

std::optional<int> chosen_stars(const Arguments& arguments) {
  return arguments.whole_number(kStars, 1, variants::Rules::max_stars);
}

}  // namespace nqueens::cli
