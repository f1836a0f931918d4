#include "nqueens/list.hpp"

#include "cli/commands.hpp"
#include "cli/method_options.hpp"
#include "cli/solution_printer.hpp"
#include "common/case_control.hpp"
#include "common/case_report.hpp"
#include "common/cases.hpp"
#include "common/options.hpp"
#include "common/output.hpp"
#include "common/rule_options.hpp"
#include "nqueens/count.hpp"
#include "nqueens/error.hpp"

namespace nqueens::cli {
namespace {

const Option kSkip{"--skip", "K", "Leave out the first K solutions"};
const Option kLimit{"--limit", "K", "Print at most K solutions"};
const Option kTotal{"--total", "", "End with the count of all solutions"};
const Option kFirstOfClass{"--unique", "", "Only the first of each class under symmetry"};
const Option kAnyOrder{"--any-order", "", "Use the quickest order; large boards need this"};

class Lister {
 public:
  explicit Lister(const Arguments& arguments)
      : arguments_(arguments),
        printer_(arguments),
        options_{.algorithm = chosen_algorithm(arguments),
                 .unique = arguments.has(kFirstOfClass),
                 .any_order = arguments.has(kAnyOrder)},
        skip_(arguments.whole_number(kSkip).value_or(0)),
        limit_(arguments.whole_number(kLimit).value_or(UINT64_MAX)) {
    if (arguments.has(kTotal) && printer_.options().format == Format::svg) {
      throw Error("--total cannot be used with --format svg; leave one out");
    }
  }

  void check(const Extent& board) const {
    check_limits(board, options_);
    if (arguments_.has(kTotal)) check_limits(board, counting());
    check_limits(board, printer_.options_for(board));
  }

  ExitCode answer(const variants::Problem& board) {
    check(board);
    CaseControl run(arguments_, "--limit ends the list sooner");
    printer_.begin(board);
    const ListResult listed = print_solutions(board, run.controlling(options_));
    std::optional<StoppedBy> stopped_by = listed.stopped_by;

    JsonFields fields;
    std::string total;
    if (arguments_.has(kTotal)) {
      CountResult counted{.count = to_integer(seen_), .complete = listed.complete};
      if (stopped_by == StoppedBy::limit) {
        printer_.flush();
        counted = count(board, run.controlling(counting()));
        if (!counted.complete) stopped_by = counted.stopped_by;
      }
      total = counted.complete ? counted.count.get_str() : no_answer(stopped_by);
      fields.emplace_back("count", counted.complete ? JsonValue(total) : nullptr);
    }
    fields.emplace_back("algorithm", std::string(name(listed.algorithm)));
    fields.emplace_back("seconds", run.finish());
    printer_.end(with_ending(fields, stopped_by), total);
    if (stopped_by == StoppedBy::time) print_hint(arguments_, "the time limit ended the list");
    return exit_code_up_to_limit(stopped_by);
  }

 private:
  CountOptions counting() const {
    return {.algorithm = options_.algorithm, .unique = options_.unique};
  }

  ListResult print_solutions(const variants::Problem& board, ListOptions options) {
    // A bar would break into the solutions, or measure a list that --limit cuts short.
    if (output().is_terminal() || arguments_.has(kLimit)) options.control.progress = nullptr;
    seen_ = 0;
    const auto visit = [&](PlacementView solution) {
      if (limit_ > 0 && ++seen_ > skip_) printer_.print(solution);
      return printer_.printed() < limit_;
    };
    return list(board, visit, options);
  }

  const Arguments& arguments_;
  SolutionPrinter printer_;
  ListOptions options_;
  std::uint64_t skip_;
  std::uint64_t limit_;
  std::uint64_t seen_ = 0;
};

ExitCode run_list(const Arguments& arguments) {
  Lister lister(arguments);
  return for_each_problem(
      arguments, std::bind_front(&Lister::check, &lister),
      [&](const variants::ReadProblem& read) { return lister.answer(read.problem); });
}

}  // namespace

Command list_command() {
  using enum Algorithm;
  const Option algorithm = algorithm_option(joined({{automatic, bitboard, search}, kSystematic}));
  return {.name = "list",
          .summary = "List the solutions",
          .operands = "SIZES",
          .operands_help = kShapesHelp,
          .options = {{{algorithm, kSkip, kLimit, kTotal, kFirstOfClass, kAnyOrder, kUntilZero}},
                      printer_options(),
                      control_options(),
                      rule_options(),
                      board_options()},
          .examples = {"nqueens list 6 --format grid", "nqueens list 13 --limit 3 --total",
                       "nqueens list 100 --limit 3 --any-order", "nqueens list 4x6 --place 3"},
          .run = run_list};
}

}  // namespace nqueens::cli
