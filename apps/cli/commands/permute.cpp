#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <numeric>
#include <thread>

#include "cli/case_control.hpp"
#include "cli/interrupt.hpp"
#include "cli/json.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/permute_request.hpp"
#include "nqueens/error.hpp"
#include "nqueens/permute/lexicographic.hpp"
#include "nqueens/permute/ranking.hpp"

namespace nqueens::cli {
namespace {

using Action = PermuteRequest::Action;
using Order = detail::PermutationOrder;
using Clock = std::chrono::steady_clock;

constexpr int kMostLinesUnannounced = 10'000;
constexpr std::chrono::seconds kTimeToReadNotice{2};
constexpr std::chrono::seconds kTimeToCountForNotice{1};

Ranking ranking_of(const detail::PermutationText& text) {
  std::vector<int> codes = text.codes;
  if (text.order != Order::lexicographic) std::iota(codes.begin(), codes.end(), 0);
  return Ranking(std::move(codes), text.length);
}

/// The ranks that --part, --skip and --limit leave, in that order. Empty if the Control ended it.
std::optional<RankSlice> selected_ranks(const PermuteRequest& request, const Control& control) {
  const auto count = ranking_of(request.text).count(control);
  if (!count) return std::nullopt;
  const ChosenSlice slice = request.slice.value_or(ChosenSlice{0, 1});
  RankSlice ranks = slice_of_ranks(*count, slice.part, slice.parts);
  const Integer skipped = std::min(request.skip, ranks.size);
  ranks.first += skipped;
  ranks.size -= skipped;
  if (request.limit) ranks.size = std::min(ranks.size, *request.limit);
  return ranks;
}

Control ending_within(Control control, Clock::duration time) {
  control.deadline =
      std::min(control.deadline.value_or(Clock::time_point::max()), Clock::now() + time);
  return control;
}

/// The number of lines to come, unless finding it would hold up the listing.
std::optional<Integer> lines_if_quick(const PermuteRequest& request, const Control& control) {
  if (request.text.order == Order::random) return request.limit;
  try {
    const auto ranks = selected_ranks(request, ending_within(control, kTimeToCountForNotice));
    if (ranks) return ranks->size;
  } catch (const Error&) {
    // Too long to count, but not to list.
  }
  return request.limit;
}

std::string readable(const Integer& number) {
  constexpr std::size_t kMostDigits = 30;
  std::string digits = number.get_str();
  if (digits.size() <= kMostDigits) return digits;
  return fmt::format("about {}.{}e{}", digits[0], digits.substr(1, 2), digits.size() - 1);
}

void announce(const std::optional<Integer>& lines, const Control& control) {
  if (lines && *lines <= kMostLinesUnannounced) return;
  print_message(fmt::format("{} lines are coming; Ctrl-C stops them, and --limit N prints fewer",
                            lines ? readable(*lines) : "very many"));
  // The lines would scroll the notice away at once.
  if (isatty(STDOUT_FILENO) != 0) {
    std::this_thread::sleep_until(*ending_within(control, kTimeToReadNotice).deadline);
  }
}

bool print_lines(const detail::PermutationText& text, const Control& control) {
  return write_permutations(
      text, [](std::string_view lines) { output().write(lines); }, control);
}

/// Returns false if the Control ended it.
bool list(PermuteRequest& request, Control control, bool hints) {
  detail::PermutationText& text = request.text;
  std::optional<Integer> lines = request.limit;
  if (request.slice || request.skip != 0) {
    const auto ranks = selected_ranks(request, control);
    if (!ranks || ranks->size == 0) return ranks.has_value();
    const Ranking ranking = ranking_of(text);
    const auto first = ranking.unrank(ranks->first, control);
    if (!first) return false;
    text.codes = ranking.with_unused(*first);
    lines = ranks->size;
  } else {
    if (text.order == Order::lexicographic) std::sort(text.codes.begin(), text.codes.end());
    if (hints) lines = lines_if_quick(request, control);
  }
  if (hints) announce(lines, control);
  if (lines) text.most_lines = detail::saturated(*lines);
  // A bar would be drawn into the lines, or have no end to measure against.
  if (isatty(STDOUT_FILENO) != 0 || text.most_lines == UINT64_MAX) control.progress = nullptr;
  return print_lines(text, control);
}

ExitCode print_none(const PermuteRequest& request) {
  output().line(request.json ? json_object({{"items", nullptr}}) : "none");
  return ExitCode::no;
}

ExitCode print_neighbor(PermuteRequest& request) {
  detail::PermutationText& text = request.text;
  const bool found = request.action == Action::next ? next_arrangement(text.codes, text.length)
                                                    : previous_arrangement(text.codes, text.length);
  if (!found) return print_none(request);
  text.most_lines = 1;
  print_lines(text, {});
  return ExitCode::done;
}

ExitCode print_number(const PermuteRequest& request, std::string_view name,
                      const std::optional<Integer>& number) {
  if (!number && interrupt_token().stop_requested()) return ExitCode::interrupted;
  const std::string digits = number ? number->get_str() : "unknown";
  const JsonValue value = number ? JsonValue(digits) : nullptr;
  output().line(request.json ? json_object({{name, value}, {"complete", number.has_value()}})
                             : digits);
  return number ? ExitCode::done : ExitCode::incomplete;
}

ExitCode run(const Arguments& arguments) {
  PermuteRequest request = read_permute_request(arguments);
  const detail::PermutationText& text = request.text;
  if (arguments.operands.empty() && !arguments.has(kItemsFile) && wants_hints(arguments)) {
    print_message("no items were given; name some, or use --items - to read standard input");
  }
  CaseControl run(arguments, "--part I/K splits the work");
  if (request.action == Action::count) {
    const auto ranks = selected_ranks(request, run.control());
    return print_number(request, "count", ranks ? std::optional(ranks->size) : std::nullopt);
  }
  if (request.action == Action::rank) {
    const auto given = std::span(text.codes).first(text.length);
    return print_number(request, "rank", ranking_of(text).rank(given, run.control()));
  }
  if (request.action != Action::list) return print_neighbor(request);
  if (text.order == Order::random && text.length > text.codes.size()) return print_none(request);

  const bool finished = list(request, run.control(), wants_hints(arguments));
  run.finish();
  return finished ? ExitCode::done : ExitCode::incomplete;
}

const CommandEntry kEntry(
    100, {.name = "permute",
          .summary = "List, count and rank the permutations of a word or of items",
          .operands = "ITEMS",
          .operands_help = "one word to split into characters, or several items; put -- before any "
                           "that start with a dash",
          .options = {permute_options(), control_options()},
          .examples = {"nqueens permute aabac", "nqueens permute red green blue --length 2",
                       "nqueens permute abcdefghijklmnopqrstuvwxyz --skip 1e25 --limit 3"},
          .run = run});

}  // namespace
}  // namespace nqueens::cli
