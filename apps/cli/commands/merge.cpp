#include "nqueens/checkpoint.hpp"

#include <fmt/format.h>

#include "cli/commands.hpp"
#include "common/case_control.hpp"
#include "common/case_report.hpp"
#include "common/options.hpp"
#include "common/output.hpp"
#include "nqueens/error.hpp"

namespace nqueens::cli {
namespace {

const Option kRecheck{"--recheck", "UNITS",
                      "Compute this many random units again, by slower, plainer code"};

/// Parts as the user numbers them, such as 1-3,7: the form that Slurm's --array takes. A long list
/// is cut.
std::string as_ranges(const std::vector<std::uint64_t>& numbers) {
  constexpr std::size_t kLongest = 2000;
  std::string text;
  for (std::size_t first = 0, last = 0; first < numbers.size(); first = ++last) {
    if (text.size() > kLongest) return text + ",...";
    while (last + 1 < numbers.size() && numbers[last + 1] == numbers[last] + 1) ++last;
    text += fmt::format("{}{}", first == 0 ? "" : ",", numbers[first] + 1);
    if (last > first) text += fmt::format("-{}", numbers[last] + 1);
  }
  return text;
}

std::string describe_missing(const MergeResult& merged) {
  const std::string remedy = merged.parts == 1
                                 ? "resume the count"
                                 : fmt::format("finish these parts of {}: {}", merged.parts,
                                               as_ranges(merged.unfinished_parts));
  return fmt::format("{} of {} units are missing, about {:.3g}% of the work; {}",
                     merged.missing_units, merged.units, 100 * merged.missing_fraction, remedy);
}

ExitCode run_merge(const Arguments& arguments) {
  if (arguments.operands.empty())
    throw Error("merge needs the files that count --checkpoint wrote");
  CaseControl run(arguments);
  const MergeResult merged = merge_checkpoints(
      arguments.operands, {.recheck = arguments.whole_number(kRecheck).value_or(0),
                           .seed = chosen_seed(arguments),
                           .control = run.control()});
  const double seconds = run.finish();
  if (merged.missing_units > 0) print_message(describe_missing(merged));
  if (arguments.has(kRecheck)) {
    print_hint(arguments,
               fmt::format("{} units were computed again, and agree", merged.rechecked_units));
  }
  return print_count(arguments, variants::Problem(merged.size), merged.count, seconds);
}

}  // namespace

Command merge_command() {
  return {.name = "merge",
          .summary = "Add up the checkpoints of a count that ran in parts",
          .operands = "FILES",
          .operands_help = "checkpoints of one problem, in any order; they may overlap",
          .options = {{{kRecheck, kSeed, kJson}}, control_options()},
          .examples = {"nqueens merge q22-1.db q22-2.db --recheck 3"},
          .run = run_merge};
}

}  // namespace nqueens::cli
