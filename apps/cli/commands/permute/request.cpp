#include "cli/commands/permute/request.hpp"

#include <fmt/format.h>

#include "cli/answer_report.hpp"
#include "common/options.hpp"
#include "nqueens/error.hpp"

namespace nqueens::cli {
namespace {

using Action = PermuteRequest::Action;
using Order = PermutationOrder;

const Option kOrder{
    "--order", "NAME", "The order (default lex)", {"lex", "swap", "heap", "plain-changes"}};
const Option kLength{"--length", "K", "Arrange only K of the items"};
const Option kItemSeparator{"--separator", "TEXT", "Put this between the items"};
const Option kSkipLines{"--skip", "N", "Jump over the first N"};
const Option kLimitLines{"--limit", "N", "Print at most N"};
const Option kSlice{"--part", "I/K", "Print the Ith of K consecutive slices"};
const Option kCount{"--count", "", "Print only how many there are"};
const Option kRank{"--rank", "", "Print the place of the items as given, from 0"};
const Option kNext{"--next", "", "Print the one after the items as given"};
const Option kPrevious{"--previous", "", "Print the one before the items as given"};
const Option kRandom{"--random", "N", "Print N, each drawn uniformly at random"};
const Option kDerangements{"--derangements", "", "Only those in which no place holds what it held"};
const Option kCheck{"--check", "", "Judge a program's output, from standard input"};

Order chosen_order(const Arguments& arguments) {
  const std::string name = arguments.text(kOrder).value_or("lex");
  if (name == "lex") return arguments.has(kRandom) ? Order::random : Order::lexicographic;
  for (const Option& option : {kSkipLines, kSlice, kRank, kNext, kPrevious, kRandom}) {
    if (arguments.has(option)) {
      throw Error(fmt::format("{} is for lex order; leave out --order {}", option.name, name));
    }
  }
  if (name == "swap") return Order::swap;
  return name == "heap" ? Order::heap : Order::plain_changes;
}

Action chosen_action(const Arguments& arguments) {
  const std::vector<Option> listing = {kSkipLines, kLimitLines, kSlice, kCount};
  for (const Option& option : {kRank, kNext, kPrevious, kRandom}) {
    arguments.refuse_together(option, listing);
  }
  arguments.refuse_together(kRank, {kNext, kPrevious, kRandom});
  arguments.refuse_together(kNext, {kPrevious, kRandom});
  arguments.refuse_together(kPrevious, {kRandom});
  arguments.refuse_together(kDerangements,
                            {kLength, kSkipLines, kSlice, kRank, kNext, kPrevious, kRandom});
  arguments.refuse_together(kCheck, {kSkipLines, kLimitLines, kSlice, kCount, kRank, kNext,
                                     kPrevious, kRandom, kItemSeparator});
  if (arguments.has(kDerangements) && arguments.text(kOrder).value_or("lex") != "lex")
    throw Error("--derangements is for lex order; leave out --order");
  if (arguments.has(kRequire) && !arguments.has(kCheck))
    throw Error("--require is for --check; leave it out");
  if (arguments.has(kCheck)) return Action::check;
  if (arguments.has(kCount)) return Action::count;
  if (arguments.has(kRank)) return Action::rank;
  if (arguments.has(kNext)) return Action::next;
  return arguments.has(kPrevious) ? Action::previous : Action::list;
}

}  // namespace

OptionGroup request_options() {
  return {{kOrder, kLength, kDerangements, kItemSeparator, kSkipLines, kLimitLines, kSlice, kCount,
           kRank, kNext, kPrevious, kRandom, kSeed, kCheck, kRequire, kJson}};
}

PermuteRequest read_request(const Arguments& arguments) {
  const auto separator = arguments.text(kItemSeparator);
  if (separator && !is_utf8(*separator)) {
    throw Error(fmt::format("--separator takes UTF-8 text, not {}", quote(*separator)));
  }
  return {.action = chosen_action(arguments),
          .order = chosen_order(arguments),
          .length = arguments.whole_number(kLength, 0, kAllItems - 1).value_or(kAllItems),
          .part = arguments.part(kSlice),
          .skip = arguments.large_number(kSkipLines).value_or(0),
          .limit = arguments.large_number(arguments.has(kRandom) ? kRandom : kLimitLines),
          .seed = chosen_seed(arguments),
          .separator = separator,
          .json = arguments.has(kJson),
          .derangements = arguments.has(kDerangements),
          .names_order = arguments.has(kOrder)};
}

}  // namespace nqueens::cli
