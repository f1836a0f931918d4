#include "cli/commands.hpp"
#include "cli/commands/permute/answer.hpp"
#include "common/case_report.hpp"
#include "common/options.hpp"

namespace nqueens::cli {
namespace {

ExitCode run(const Arguments& arguments) {
  CaseControl run(arguments, "--part I/K splits the work");
  const PermuteRequest request = read_request(arguments);
  if (arguments.operands.empty() && !arguments.has(kItemsFile)) {
    print_hint(arguments,
               "no items were given; name some, or use --items - to read standard input");
  }
  return answer_request(arguments, request, read_items(arguments, run.control()), run);
}

}  // namespace

Command permute_command() {
  return {.name = "permute",
          .summary = "List, count and rank the permutations of a word or of items",
          .operands = "ITEMS",
          .operands_help =
              "one word to split into characters, or several items; put -- before any "
              "that start with a dash",
          .options = {{{kItemsFile}}, request_options(), control_options()},
          .examples = {"nqueens permute aabac", "nqueens permute red green blue --length 2",
                       "nqueens permute abcdefghijklmnopqrstuvwxyz --skip 1e25 --limit 3"},
          .run = run};
}

}  // namespace nqueens::cli
