#include "cli/commands.hpp"
#include "cli/commands/permute/answer.hpp"

#include "common/options.hpp"
#include "nqueens/error.hpp"

namespace nqueens::cli {
namespace {

ExitCode run_permute(const Arguments& arguments) {
  constexpr std::string_view kAdvice = "--part I/K splits the work";
  const PermuteRequest request = read_request(arguments);
  if (request.action == PermuteRequest::Action::check &&
      (!names_items(arguments) || arguments.text({"--items"}) == "-"))
    throw Error(
        "--check reads the answer from standard input, so name the items: ./mine | nqueens permute "
        "abc --check");
  if (names_items(arguments)) {
    CaseControl run(arguments, kAdvice);
    return answer_request(arguments, request, read_items(arguments, run.control()), run);
  }
  return for_each_line_of_items(arguments, [&](GivenItems given) {
    CaseControl run(arguments, kAdvice);
    return answer_request(arguments, request, std::move(given), run);
  });
}

}  // namespace

Command permute_command() {
  return {.name = "permute",
          .summary = "List, count and rank the permutations of a word or of items",
          .operands = "ITEMS",
          .operands_help =
              "one word to split into characters, or several items; put -- before any "
              "that start with a dash. With none, each line of standard input is a case",
          .options = {item_options(), request_options(), control_options()},
          .examples = {"nqueens permute aabac", "nqueens permute red green blue --length 2",
                       "nqueens permute '[4, 4, 5]' --split , --count",
                       "nqueens permute abcdefghijklmnopqrstuvwxyz --skip 1e25 --limit 3",
                       "./mine | nqueens permute aabc --check"},
          .run = run_permute};
}

}  // namespace nqueens::cli
