#include "cli/commands/permute/answer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <thread>
#include <utility>

#include "cli/answer_report.hpp"
#include "common/case_report.hpp"
#include "common/output.hpp"
#include "nqueens/error.hpp"
#include "nqueens/permute/check.hpp"
#include "nqueens/permute/derangements.hpp"
#include "nqueens/permute/lexicographic.hpp"

namespace nqueens::cli {
namespace {

using Action = PermuteRequest::Action;
using Order = PermutationOrder;
using Clock = std::chrono::steady_clock;

constexpr int kMostLinesUnannounced = 10'000;
constexpr std::chrono::seconds kTimeToReadNotice{2};
constexpr std::chrono::seconds kTimeToCountForNotice{1};

Control ending_within(Control control, Clock::duration time) {
  control.deadline =
      std::min(control.deadline.value_or(Clock::time_point::max()), Clock::now() + time);
  return control;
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
  if (output().is_terminal()) {
    std::this_thread::sleep_until(*ending_within(control, kTimeToReadNotice).deadline);
  }
}

/// Prints an answer that is no listing, or else why there is none.
ExitCode print_value(const Arguments& arguments, Action action,
                     const std::optional<Integer>& number, const Control& control) {
  const auto stopped_by = number ? std::nullopt : control.stopped_by();
  const std::string line(number ? number->get_str() : no_answer(stopped_by));
  const char* const key = action == Action::count  ? "count"
                          : action == Action::rank ? "rank"
                                                   : "items";
  print_case(arguments, with_ending({{key, number ? JsonValue(line) : nullptr}}, stopped_by), line);
  return exit_code_for(stopped_by);
}

class Case {
 public:
  Case(const Arguments& arguments, const PermuteRequest& request, const CodedText& items,
       bool are_characters, const Control& control)
      : arguments_(arguments),
        request_(request),
        items_(items),
        control_(control),
        codes_(items.codes()),
        length_(request.length == kAllItems ? codes_.size() : request.length),
        separator_(request.separator.value_or(are_characters ? "" : " ")) {
    const bool lists = request.action == Action::list || request.action == Action::count;
    if (!lists && length_ > codes_.size()) {
      throw Error(fmt::format("--length {} is more than the {} items given; shorten it", length_,
                              codes_.size()));
    }
    if ((request.order == Order::heap || request.order == Order::plain_changes) &&
        length_ < codes_.size()) {
      throw Error("--length is for lex and swap order; choose one of them, or leave it out");
    }
  }

  ExitCode answer() {
    const Action action = request_.action;
    if (action == Action::count) {
      const auto ranks = selected_ranks(control_);
      return print_value(arguments_, action, ranks ? std::optional(ranks->size) : std::nullopt,
                         control_);
    }
    if (action == Action::rank) {
      return print_value(arguments_, action,
                         ranking().rank(std::span(codes_).first(length_), control_), control_);
    }
    if (action == Action::list) {
      const bool nothing_to_draw = request_.order == Order::random && length_ > codes_.size();
      return nothing_to_draw ? print_none() : exit_code_up_to_limit(list());
    }
    const bool found = action == Action::next ? next_arrangement(codes_, length_)
                                              : previous_arrangement(codes_, length_);
    return found ? exit_code_up_to_limit(print_lines(1, {})) : print_none();
  }

 private:
  Ranking ranking() const {
    std::vector<int> codes = codes_;
    if (request_.order != Order::lexicographic) std::iota(codes.begin(), codes.end(), 0);
    return Ranking(std::move(codes), length_);
  }

  /// The ranks that --part, --skip and --limit leave, in that order. Empty if the control ended it.
  std::optional<RankSlice> selected_ranks(const Control& control) const {
    const auto count =
        request_.derangements ? Derangements(codes_).count(control) : ranking().count(control);
    if (!count) return std::nullopt;
    const Part part = request_.part.value_or(Part{});
    RankSlice ranks = slice_of_ranks(*count, part.index, part.count);
    const Integer skipped = std::min(request_.skip, ranks.size);
    ranks.first += skipped;
    ranks.size -= skipped;
    if (request_.limit) ranks.size = std::min(ranks.size, *request_.limit);
    return ranks;
  }

  /// The number of lines to come, unless finding it would hold up the listing.
  std::optional<Integer> lines_if_quick() const {
    if (request_.order == Order::random) return request_.limit;
    try {
      const auto ranks = selected_ranks(ending_within(control_, kTimeToCountForNotice));
      if (ranks) return ranks->size;
    } catch (const Error&) {
      // Too long to count, but not to list.
    }
    return request_.limit;
  }

  std::optional<StoppedBy> list() {
    const bool hints = wants_hints(arguments_);
    std::optional<Integer> lines = request_.limit;
    if (request_.part || request_.skip != 0) {
      const auto ranks = selected_ranks(control_);
      if (!ranks) return control_.stopped_by();
      if (ranks->size == 0) return std::nullopt;
      const Ranking all = ranking();
      const auto first = all.unrank(ranks->first, control_);
      if (!first) return control_.stopped_by();
      codes_ = all.with_unused(*first);
      lines = ranks->size;
    } else {
      if (request_.order == Order::lexicographic && !request_.derangements)
        std::sort(codes_.begin(), codes_.end());
      if (hints) lines = lines_if_quick();
    }
    if (hints) announce(lines, control_);
    Control control = control_;
    // A bar would be drawn into the lines, or have no end to measure against.
    if (output().is_terminal() || !lines || !to_uint64(*lines)) control.progress = nullptr;
    return print_lines(lines, control);
  }

  std::optional<StoppedBy> print_lines(const std::optional<Integer>& lines,
                                       const Control& control) const {
    PermutationTextOptions options{.order = request_.order,
                                   .length = length_,
                                   .limit = lines,
                                   .seed = request_.seed,
                                   .separator = separator_,
                                   .control = control,
                                   .derangements = request_.derangements};
    std::vector<std::string> in_json;
    if (request_.json) {
      for (const std::string& item : items_.sorted()) in_json.push_back(json_text(item));
      options.opening = json_opening({}, "items") + '[';
      options.separator = ',';
      options.closing = ']' + json_closing({}) + '\n';
    }
    const auto print = [](std::string_view text) { output().write(text); };
    return write_permutations(request_.json ? in_json : items_.sorted(), codes_, print, options)
        .stopped_by;
  }

  ExitCode print_none() const {
    print_case(arguments_, {{"items", nullptr}}, "none");
    return ExitCode::no;
  }

  const Arguments& arguments_;
  const PermuteRequest& request_;
  const CodedText& items_;
  const Control& control_;
  std::vector<int> codes_;
  std::size_t length_;
  std::string separator_;
};

}  // namespace

ExitCode answer_request(const Arguments& arguments, const PermuteRequest& request,
                        std::optional<GivenItems> given, CaseControl& run) {
  const Control& control = run.control();
  const auto items = given ? code_text(std::move(given->items), control) : std::nullopt;
  if (!given || !items) {
    return request.action == Action::list ? exit_code_for(control.stopped_by())
                                          : print_value(arguments, request.action, {}, control);
  }
  if (request.action == Action::check) {
    const PermutationCheckOptions options{
        request.length, request.derangements,
        request.names_order ? std::optional(request.order) : std::nullopt,
        chosen_requirement(arguments), control};
    return print_judgement(
        arguments, "-", run,
        [&](std::istream& answer) { return check_permutations(answer, *items, options); }, {});
  }
  const ExitCode code = Case(arguments, request, *items, given->are_characters, control).answer();
  run.finish();
  return code;
}

}  // namespace nqueens::cli
