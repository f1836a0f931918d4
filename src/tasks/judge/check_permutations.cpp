#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <unordered_map>

#include "nqueens/permute/check.hpp"
#include "nqueens/permute/derangements.hpp"
#include "support/characters.hpp"
#include "tasks/judge/arrangements.hpp"
#include "tasks/judge/judgement.hpp"

namespace nqueens {
namespace {

using namespace detail;
using namespace detail::judge;

class ArrangementJudge {
 public:
  ArrangementJudge(const CodedText& items, const PermutationCheckOptions& options)
      : items_(items),
        options_(options),
        monitor_(options.control),
        length_(options.length == kAllItems ? items.codes().size() : options.length),
        // The other orders take like items for different ones.
        allows_repeats_(options.order.value_or(PermutationOrder::lexicographic) !=
                        PermutationOrder::lexicographic) {
    for (const int code : items.codes()) ++copies_[code];
    for (std::size_t code = 0; code < items.sorted().size(); ++code)
      symbols_.push_back(utf8_of(static_cast<int>(code) + kFirstKey));
  }

  AnswerReport judge(std::istream& answer) {
    const auto count = options_.derangements
                           ? Derangements(items_.codes()).count(options_.control)
                           : Ranking(items_.codes(), length_).count(options_.control);
    if (!count) throw Stopped();
    report_.solutions = *count;
    const Claims claims =
        read_arrangements(answer, items_, length_, [&](const Arrangement& each) { add(each); });
    monitor_.throw_if_stopped();
    if (of_other_length_ && report_.invalid.count == to_integer(report_.listed) &&
        !has_right_length_)
      throw *of_other_length_;
    if (report_.listed > 0) report_.missing.count = *count - to_integer(lines_.size());
    if (report_.missing.count > 0 || (options_.order && report_.listed > 0)) compare_with_all();
    conclude(report_, claims, options_.required);
    if (holds_nothing(report_, options_.required))
      throw Error("the answer holds neither an arrangement nor a total");
    return report_;
  }

 private:
  /// An arrangement's key is a character for each code, from this one on, which no line break is.
  static constexpr int kFirstKey = ' ';

  std::string fault_of(std::span<const int> codes) const {
    if (codes.size() != length_)
      return fmt::format("it has {} items, not {}", codes.size(), length_);
    std::map<int, int> used;
    for (std::size_t place = 0; place < length_; ++place) {
      const int code = codes[place];
      if (code < 0) return fmt::format("item {} is none of those given", place + 1);
      if (++used[code] > copies_.at(code))
        return fmt::format("it has {} too often", quote(items_.sorted()[code]));
      if (options_.derangements && code == items_.codes()[place])
        return fmt::format("place {} still holds {}", place + 1, quote(items_.sorted()[code]));
    }
    return "";
  }

  void add(const Arrangement& arrangement) {
    if (report_.listed % 1024 == 0) monitor_.throw_if_stopped();
    const auto& [codes, place, is_aside] = arrangement;
    const std::string fault = fault_of(codes);
    std::string key;
    for (const int code : codes) key += code < 0 ? "" : symbols_[code];
    if (is_aside &&
        (!fault.empty() || lines_.contains(key) || (lines_.empty() && report_.solutions > 1)))
      return;
    check_boards_held(++report_.listed);
    has_right_length_ |= codes.size() == length_;
    if (codes.size() != length_ && !of_other_length_)
      of_other_length_ = place.error(fault + ", and no row has that many");
    if (!fault.empty()) {
      if (++report_.invalid.count <= kExamples)
        report_.invalid.first.emplace_back(place.error(fault).what());
      return;
    }
    const auto [first, is_new] = lines_.try_emplace(key, place.line);
    if (options_.order) in_order_.emplace_back(place.line, &first->first);
    if (!is_new && !allows_repeats_ && ++report_.repeated.count <= kExamples)
      report_.repeated.first.push_back(
          fmt::format("line {} ({}) repeats line {}", place.line, text_of(key), first->second));
  }

  std::string text_of(std::string_view key) const {
    std::vector<std::string_view> items;
    while (!key.empty()) items.push_back(items_.sorted()[take_character(key) - kFirstKey]);
    return fmt::format("{}", fmt::join(items, " "));
  }

  /// Finds the first that are missing, and the first that is out of order.
  void compare_with_all() {
    const bool checks_order =
        options_.order &&
        report_.missing.count + report_.repeated.count + report_.invalid.count == 0;
    std::ranges::stable_sort(in_order_, {}, [](const auto& entry) { return entry.first; });
    std::size_t next = 0;
    const auto compare = [&](std::string_view lines) {
      for (; !lines.empty(); lines.remove_prefix(lines.find('\n') + 1), ++next) {
        const std::string key(lines.substr(0, lines.find('\n')));
        if (!lines_.contains(key) && report_.missing.first.size() < kExamples)
          report_.missing.first.push_back(text_of(key));
        if (!checks_order || report_.out_of_order ||
            (next < in_order_.size() && *in_order_[next].second == key))
          continue;
        report_.out_of_order =
            next < in_order_.size()
                ? fmt::format("line {} has {}, where {} is next", in_order_[next].first,
                              text_of(*in_order_[next].second), text_of(key))
                : fmt::format("it ends where {} is next", text_of(key));
      }
    };
    const PermutationOrder order = checks_order ? options_.order.value_or(PermutationOrder{})
                                                : PermutationOrder::lexicographic;
    std::vector<int> codes = items_.codes();
    if (order == PermutationOrder::lexicographic && !options_.derangements)
      std::ranges::sort(codes);
    write_permutations(symbols_, codes, compare,
                       {.order = order,
                        .length = length_,
                        .limit = to_integer(report_.listed + kExamples),
                        .control = monitor_.quiet_control(),
                        .derangements = options_.derangements});
    monitor_.throw_if_stopped();
    if (checks_order && !report_.out_of_order && next < in_order_.size())
      report_.out_of_order = fmt::format("line {} comes after the last", in_order_[next].first);
  }

  const CodedText& items_;
  const PermutationCheckOptions& options_;
  Monitor monitor_;
  std::size_t length_;
  bool allows_repeats_;
  std::map<int, int> copies_;
  std::vector<std::string> symbols_;
  std::unordered_map<std::string, std::uint64_t> lines_;  // of each valid one's first, by key
  std::vector<std::pair<std::uint64_t, const std::string*>> in_order_;
  std::optional<Error> of_other_length_;
  bool has_right_length_ = false;
  AnswerReport report_{
      .complete = true, .size = static_cast<int>(items_.codes().size()), .of_arrangements = true};
};

}  // namespace

AnswerReport check_permutations(std::istream& answer, const CodedText& items,
                                const PermutationCheckOptions& options) {
  if (options.order == PermutationOrder::random) throw Error("a random order cannot be checked");
  if (items.codes().empty() || options.length == 0 || items.codes().size() > kMostDerangedItems)
    throw Error(
        fmt::format("a check takes 1 to {} items, and a length of 1 or more", kMostDerangedItems));
  // This writes nothing, but refuses the options that do not go together.
  write_permutations(items.sorted(), items.codes(), [](std::string_view /*nothing*/) {},
                     {.order = options.order.value_or(PermutationOrder::lexicographic),
                      .length = options.length,
                      .limit = 0,
                      .derangements = options.derangements});
  return unless_stopped([&] { return ArrangementJudge(items, options).judge(answer); })
      .value_or(AnswerReport{.stopped_by = options.control.stopped_by(), .of_arrangements = true});
}

}  // namespace nqueens
