#include "cli/permute_request.hpp"

#include <fmt/core.h>

#include <utility>

#include "api/permute_items.hpp"
#include "cli/json.hpp"
#include "cli/options.hpp"
#include "nqueens/error.hpp"
#include "nqueens/permute/ranking.hpp"
#include "support/quote.hpp"

namespace nqueens::cli {
namespace {

using Action = PermuteRequest::Action;
using Order = detail::PermutationOrder;

constexpr Option kOrder{"--order", "NAME", "The order (default lex)",
                        "lex|swap|heap|plain-changes"};
constexpr Option kLength{"--length", "K", "Arrange only K of the items"};
constexpr Option kSeparator{"--separator", "TEXT", "Put this between the items"};
constexpr Option kSkip{"--skip", "N", "Jump over the first N"};
constexpr Option kLimit{"--limit", "N", "Print at most N"};
constexpr Option kPart{"--part", "I/K", "Print the Ith of K consecutive slices"};
constexpr Option kCount{"--count", "", "Print only how many there are"};
constexpr Option kRank{"--rank", "", "Print the place of the items as given, from 0"};
constexpr Option kNext{"--next", "", "Print the one after the items as given"};
constexpr Option kPrevious{"--previous", "", "Print the one before the items as given"};
constexpr Option kRandom{"--random", "N", "Print N, each drawn uniformly at random"};

Order chosen_order(const Arguments& arguments) {
  const std::string name = arguments.text(kOrder).value_or("lex");
  if (name == "lex") return arguments.has(kRandom) ? Order::random : Order::lexicographic;
  for (const Option& option : {kSkip, kPart, kRank, kNext, kPrevious, kRandom}) {
    if (arguments.has(option)) {
      throw Error(fmt::format("{} is for lex order; leave out --order {}", option.name, name));
    }
  }
  if (name == "swap") return Order::swap;
  return name == "heap" ? Order::heap : Order::plain_changes;
}

Action chosen_action(const Arguments& arguments) {
  const std::vector<Option> listing = {kSkip, kLimit, kPart, kCount};
  for (const Option& option : {kRank, kNext, kPrevious, kRandom}) {
    arguments.refuse_together(option, listing);
  }
  arguments.refuse_together(kRank, {kNext, kPrevious, kRandom});
  arguments.refuse_together(kNext, {kPrevious, kRandom});
  arguments.refuse_together(kPrevious, {kRandom});
  if (arguments.has(kCount)) return Action::count;
  if (arguments.has(kRank)) return Action::rank;
  if (arguments.has(kNext)) return Action::next;
  return arguments.has(kPrevious) ? Action::previous : Action::list;
}

void check_length(const PermuteRequest& request) {
  const detail::PermutationText& text = request.text;
  const bool lists = request.action == Action::list || request.action == Action::count;
  if (!lists && text.length > text.codes.size()) {
    throw Error(fmt::format("--length {} is more than the {} items given; shorten it", text.length,
                            text.codes.size()));
  }
  if ((text.order == Order::heap || text.order == Order::plain_changes) &&
      text.length < text.codes.size()) {
    throw Error("--length is for lex and swap order; choose one of them, or leave it out");
  }
}

/// Makes each line {"items":["a","b"]}.
void use_json(detail::PermutationText& text) {
  const std::string_view before = R"({"":)";
  for (std::string& symbol : text.symbols) {
    const std::string object = json_object({{"", symbol}});
    symbol = object.substr(before.size(), object.size() - before.size() - 1);
  }
  text.opening = R"({"items":[)";
  text.separator = ',';
  text.closing = "]}\n";
}

}  // namespace

std::vector<Option> permute_options() {
  return {kItemsFile, kOrder, kLength, kSeparator, kSkip,   kLimit, kPart,
          kCount,     kRank,  kNext,   kPrevious,  kRandom, kSeed,  kJson};
}

PermuteRequest read_permute_request(const Arguments& arguments) {
  PermuteRequest request{
      .action = chosen_action(arguments),
      .skip = big_whole_number(arguments, kSkip).value_or(0),
      .limit = big_whole_number(arguments, arguments.has(kRandom) ? kRandom : kLimit),
      .slice = chosen_slice(arguments, kPart),
      .json = arguments.has(kJson)};
  detail::PermutationText& text = request.text;
  text.order = chosen_order(arguments);
  text.seed = chosen_seed(arguments);
  const auto length = arguments.whole_number(kLength, 0, kAllItems - 1);

  const GivenItems given = read_items(arguments);
  detail::CodedText coded = detail::encode_items(given.items);
  text.symbols = std::move(coded.symbols);
  text.codes = std::move(coded.codes);
  text.length = length.value_or(text.codes.size());
  check_length(request);

  text.separator = arguments.text(kSeparator).value_or(given.from_one_word ? "" : " ");
  if (!detail::is_utf8(text.separator)) {
    throw Error(fmt::format("--separator takes UTF-8 text, not {}", detail::quote(text.separator)));
  }
  if (request.json) use_json(text);
  return request;
}

}  // namespace nqueens::cli
