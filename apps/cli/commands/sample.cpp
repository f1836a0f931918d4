#include "nqueens/sample.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include "api/estimate_limits.hpp"
#include "cli/case_control.hpp"
#include "cli/cases.hpp"
#include "cli/interrupt.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/solution_printer.hpp"
#include "support/random.hpp"

namespace nqueens::cli {
namespace {

constexpr Option kLimit{"--limit", "K", "Draw K solutions (default 1)"};

class SampleCommand {
 public:
  explicit SampleCommand(const Arguments& arguments)
      : arguments_(arguments),
        printer_(arguments),
        limit_(arguments.whole_number(kLimit).value_or(1)),
        seed_(chosen_seed(arguments)) {}

  void check(std::uint64_t size) const {
    detail::check_estimate_size(size);
    printer_.check_size(size);
  }

  ExitCode answer(const Board& board) {
    CaseControl run(arguments_,
                    "solve --seed gives random solutions quickly, but not uniform ones");
    printer_.begin(board);
    const SampleResult result = print_samples(board, run);
    run.finish();

    const bool interrupted = !result.complete && interrupt_token().stop_requested();
    const bool gave_up = !result.complete && !interrupted && printed_ == 0;
    printer_.end({{"complete", result.complete},
                  {"exact", result.exact},
                  {"bias", printed_ > 0 ? JsonValue(result.bias) : nullptr}},
                 result.none ? "none"
                 : gave_up   ? "unknown"
                             : "");
    if (interrupted) return ExitCode::interrupted;
    if (printed_ > 0 && wants_hints(arguments_)) print_hints(result);
    return result.none ? ExitCode::no : result.complete ? ExitCode::done : ExitCode::incomplete;
  }

 private:
  SampleResult print_samples(const Board& board, CaseControl& run) {
    // The first solutions are passed on at once, since they may be seconds apart.
    constexpr std::uint64_t kFlushedToPipes = 32;
    const bool terminal = isatty(STDOUT_FILENO) != 0;
    printed_ = 0;
    const auto visit = [&](PlacementView solution) {
      if (terminal) run.finish();
      printer_.print(solution);
      if (++printed_ <= kFlushedToPipes || terminal) output().flush();
      return true;
    };
    // Each case has its own seed, so that a board given twice is drawn from independently.
    const std::uint64_t seed = seed_ + detail::Random::mix(cases_++);
    return sample(board, visit, {.limit = limit_, .seed = seed, .control = run.control()});
  }

  static void print_hints(const SampleResult& result) {
    constexpr double kNotableBias = 0.01;
    output().flush();
    if (!result.complete) print_message("the time limit ended the samples");
    if (result.bias >= kNotableBias) {
      print_message(fmt::format("the draws may be up to {:.0f}% from uniform", 100 * result.bias));
    }
  }

  const Arguments& arguments_;
  SolutionPrinter printer_;
  std::uint64_t limit_;
  std::uint64_t seed_;
  std::uint64_t cases_ = 0;
  std::uint64_t printed_ = 0;
};

ExitCode run(const Arguments& arguments) {
  SampleCommand command(arguments);
  return for_each_board(
      arguments, [&](std::uint64_t size) { command.check(size); },
      [&](const Board& board) { return command.answer(board); });
}

const CommandEntry kEntry(
    60, {.name = "sample",
         .summary = "Draw uniformly random solutions",
         .operands = "SIZES",
         .operands_help = kSizesHelp,
         .options = {{kLimit, kSeed}, printer_options(), control_options(), case_options()},
         .examples = {"nqueens sample 100 --limit 5", "nqueens sample 8 --format grid --seed 7"},
         .run = run});

}  // namespace
}  // namespace nqueens::cli
