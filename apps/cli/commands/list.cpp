#include "nqueens/list.hpp"

#include <unistd.h>

#include "api/limits.hpp"
#include "cli/case_control.hpp"
#include "cli/cases.hpp"
#include "cli/interrupt.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/solution_printer.hpp"
#include "nqueens/count.hpp"
#include "nqueens/error.hpp"

namespace nqueens::cli {
namespace {

constexpr Option kAlgorithm =
    algorithm_option("auto|bitboard|search|recursive|iterative|permutation");
constexpr Option kSkip{"--skip", "K", "Leave out the first K solutions"};
constexpr Option kLimit{"--limit", "K", "Print at most K solutions"};
constexpr Option kTotal{"--total", "", "End with the count of all solutions"};
constexpr Option kUnique{"--unique", "", "Only the first of each class under symmetry"};
constexpr Option kAnyOrder{"--any-order", "", "Use the quickest order; large boards need this"};

class Lister {
 public:
  explicit Lister(const Arguments& arguments)
      : arguments_(arguments),
        printer_(arguments),
        options_{.algorithm = chosen_algorithm(arguments),
                 .unique = arguments.has(kUnique),
                 .any_order = arguments.has(kAnyOrder)},
        skip_(arguments.whole_number(kSkip).value_or(0)),
        limit_(arguments.whole_number(kLimit).value_or(UINT64_MAX)) {
    if (arguments.has(kTotal) && printer_.format() == Format::svg) {
      throw Error("--total cannot be used with --format svg; leave one out");
    }
  }

  void check(std::uint64_t size) const {
    detail::check_list_size(size, options_);
    if (arguments_.has(kTotal)) detail::check_exhaustive_size(size, options_.algorithm);
    printer_.check_size(size);
  }

  ExitCode answer(const Board& board) {
    if (arguments_.has(kTotal)) detail::check_count_size(board, options_.algorithm);
    CaseControl run(arguments_, "--limit ends the list sooner");
    printer_.begin(board);
    const ListResult listed = print_solutions(board, run.control());
    bool complete = listed.complete || printed_ == limit_;

    std::optional<std::string> total;
    if (arguments_.has(kTotal) && complete) {
      total = listed.complete ? std::to_string(seen_) : count_all(board, run.control());
      complete = total.has_value();
    }
    JsonFields fields;
    if (arguments_.has(kTotal)) fields.emplace_back("count", total ? JsonValue(*total) : nullptr);
    fields.emplace_back("complete", complete);
    fields.emplace_back("algorithm", std::string(name(listed.algorithm)));
    fields.emplace_back("seconds", run.finish());
    if (!complete && interrupt_token().stop_requested()) {
      printer_.end(fields);
      return ExitCode::interrupted;
    }
    printer_.end(fields, arguments_.has(kTotal) ? total.value_or("unknown") : "");
    if (!complete && wants_hints(arguments_)) {
      output().flush();
      print_message("the time limit ended the list");
    }
    return complete ? ExitCode::done : ExitCode::incomplete;
  }

 private:
  ListResult print_solutions(const Board& board, const Control& control) {
    // A pipe also gets the first solutions at once, since they may be minutes apart.
    constexpr std::uint64_t kFlushedToPipes = 32;
    const bool terminal = isatty(STDOUT_FILENO) != 0;
    const std::uint64_t flushed = terminal ? UINT64_MAX : kFlushedToPipes;
    ListOptions options = options_;
    options.control = control;
    // A bar would break into the solutions, or measure a list that --limit cuts short.
    if (terminal || arguments_.has(kLimit)) options.control.progress = nullptr;

    seen_ = printed_ = 0;
    const auto visit = [&](PlacementView solution) {
      if (limit_ == 0) return false;
      if (++seen_ <= skip_) return true;
      printer_.print(solution);
      if (++printed_ <= flushed) output().flush();
      return printed_ < limit_;
    };
    return list(board, visit, options);
  }

  std::optional<std::string> count_all(const Board& board, const Control& control) const {
    output().flush();
    const CountResult result = count(
        board, {.algorithm = options_.algorithm, .unique = options_.unique, .control = control});
    return result.complete ? std::optional(result.count.get_str()) : std::nullopt;
  }

  const Arguments& arguments_;
  SolutionPrinter printer_;
  ListOptions options_;
  std::uint64_t skip_;
  std::uint64_t limit_;
  std::uint64_t seen_ = 0;
  std::uint64_t printed_ = 0;
};

ExitCode run(const Arguments& arguments) {
  Lister lister(arguments);
  return for_each_board(
      arguments, [&](std::uint64_t size) { lister.check(size); },
      [&](const Board& board) { return lister.answer(board); });
}

const CommandEntry kEntry(20, {.name = "list",
                               .summary = "List the solutions",
                               .operands = "SIZES",
                               .operands_help = kSizesHelp,
                               .options = {{kAlgorithm, kSkip, kLimit, kTotal, kUnique, kAnyOrder},
                                           printer_options(),
                                           control_options(),
                                           case_options()},
                               .examples = {"nqueens list 6 --format grid",
                                            "nqueens list 13 --limit 3 --total",
                                            "nqueens list 100 --limit 3 --any-order"},
                               .run = run});

}  // namespace
}  // namespace nqueens::cli
