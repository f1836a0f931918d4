#include "nqueens/verify_all.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "model/limits.hpp"
#include "model/small_board.hpp"
#include "nqueens/count.hpp"
#include "nqueens/error.hpp"
#include "nqueens/list.hpp"
#include "support/names.hpp"
#include "tasks/judge/listing.hpp"

namespace nqueens {
namespace {

using namespace detail;

/// Fills in the first few.
void find_missing(const variants::Problem& board, const judge::Listing& listing, Findings& missing,
                  const Control& control) {
  auto listed = listing.solutions.begin();
  const auto visit = [&](PlacementView solution) {
    if (listed != listing.solutions.end() && listed->code == listing.coder.code_of(solution)) {
      ++listed;
      return true;
    }
    missing.first.push_back(listing.text_of(solution));
    return missing.first.size() < judge::kExamples &&
           to_integer(missing.first.size()) < missing.count;
  };
  if (list(board, visit, {.control = control}).stopped_by != StoppedBy::limit) throw Stopped();
}

bool is_right(const judge::Claim& claim, const AnswerReport& report) {
  return claim.digits == report.solutions.get_str();
}

/// The total that the answer states; of several, a wrong one. A number that may be a total counts
/// if none is, and either one is required or it does not matter.
std::optional<Integer> stated_total(const judge::Claims& claims, const AnswerReport& report,
                                    bool needs_total) {
  const auto is_wrong = [&](const judge::Claim& claim) { return !is_right(claim, report); };
  const bool takes_unclear = claims.totals.empty() && claims.unclear.size() == 1 &&
                             (needs_total || !is_wrong(claims.unclear[0]));
  const std::vector<judge::Claim>& totals = takes_unclear ? claims.unclear : claims.totals;
  if (totals.empty()) return std::nullopt;
  const auto wrong = std::ranges::find_if(totals, is_wrong);
  return Integer((wrong == totals.end() ? totals[0] : *wrong).digits, 10);
}

/// Throws Error if the verdict on an answer whose boards have no fault hangs on text in doubt.
void check_beyond_doubt(const judge::Claims& claims, const AnswerReport& report,
                        Required required) {
  const auto right = std::ranges::find_if(
      claims.totals, [&](const judge::Claim& claim) { return is_right(claim, report); });
  if (claims.unread && report.listed == 0) throw *claims.unread;
  if (report.total && *report.total != report.solutions) {
    if (right == claims.totals.end()) return;
    right->place.refuse(fmt::format("it gives {} as the total, and other text gives {}; print one",
                                    right->digits, report.total->get_str()));
  }
  if (claims.unread) throw *claims.unread;
  if (report.total || required == Required::list) return;
  for (const judge::Claim& claim : claims.unclear) {
    if (report.listed > 0 && is_right(claim, report)) continue;
    std::vector<Remedy> remedies;
    if (claims.unclear.size() == 1) remedies.push_back(Remedy::require_total);
    if (report.listed > 0) remedies.push_back(Remedy::require_list);
    claim.place.refuse(claim.digits + " may be the total or some other number", remedies);
  }
}

}  // namespace

void judge::conclude(AnswerReport& report, const Claims& claims, Required required) {
  const bool needs_total = required == Required::total || required == Required::both;
  const bool needs_list = required == Required::list || required == Required::both;
  report.total = stated_total(claims, report, needs_total);
  const bool has_faults = report.invalid.count + report.repeated.count + report.missing.count > 0;
  // A board that is missing may be one that was not read.
  if (report.invalid.count + report.repeated.count == 0 && report.missing.count > 0 &&
      claims.unread)
    throw *claims.unread;
  if (!has_faults) check_beyond_doubt(claims, report, required);
  const bool is_blank = report.listed == 0 && report.solutions > 0;
  const bool lacks_either = is_blank && !report.total && required == Required::either;
  report.lacks_list = (needs_list && is_blank) || lacks_either;
  report.lacks_total = (needs_total && !report.total) || lacks_either;
  report.correct = !has_faults && !report.lacks_list && !report.lacks_total &&
                   !report.out_of_order &&
                   report.total.value_or(report.solutions) == report.solutions;
}

bool judge::holds_nothing(const AnswerReport& report, Required required) {
  return required == Required::either && report.lacks_list;
}

judge::Judgement judge::judge_answer(std::istream& answer, const variants::Problem& problem,
                                     const VerifyAllOptions& options) {
  const Control& control = options.control;
  ReadOptions reading = options.reading;
  reading.whole_solutions = true;
  Monitor monitor(control);
  const Listing listing(answer, problem, reading, monitor);
  monitor.throw_if_stopped();

  const CountResult counted = nqueens::count(problem, {.control = control});
  if (!counted.complete) throw Stopped();
  AnswerReport report{.complete = true,
                      .size = problem.shape().rows,
                      .solutions = counted.count,
                      .listed = listing.listed,
                      .invalid = listing.invalid,
                      .repeated = listing.repeated,
                      .columns = problem.shape().columns};
  if (listing.listed > 0)
    report.missing.count = counted.count - to_integer(listing.solutions.size());
  if (report.missing.count > 0) find_missing(problem, listing, report.missing, control);
  conclude(report, listing.claims, options.required);
  const Board* board = problem.classic();
  if (board == nullptr || board->size() > kLargestMutated) return {report, {}};
  // So few numbers can be read in several ways, and would refute the true cause.
  if (board->size() < 4 && listing.listed > 0) return {report, {}};

  const bool is_list_wrong =
      report.invalid.count + report.repeated.count + report.missing.count > 0;
  const Integer listed = to_integer(report.listed);
  const Integer number = is_list_wrong ? listed : report.total.value_or(listed);
  const auto small_number = to_uint64(number);
  if (!small_number) return {report, {}};
  Symptoms symptoms{*board, is_list_wrong || number != counted.count, *small_number};
  if (listing.listed > 0) symptoms.fingerprint = listing.fingerprint();
  symptoms.are_all_alike = listing.are_all_alike;
  return {report, symptoms};
}

namespace {

std::string_view noun_of(const AnswerReport& report) {
  return report.of_arrangements ? "arrangement" : "solution";
}

std::string solutions_text(const AnswerReport& report) {
  return fmt::format("{} {}{}", report.solutions.get_str(), noun_of(report),
                     report.solutions == 1 ? "" : "s");
}

std::string subject_of(const AnswerReport& report) {
  if (report.of_arrangements)
    return fmt::format("this list of {} item{}", report.size, report.size == 1 ? "" : "s");
  return "this board of size " + name(variants::Shape(report.size, report.columns));
}

std::string describe_correct(const AnswerReport& report) {
  if (report.listed == 0)
    return fmt::format("correct: the total; {} has {}", subject_of(report), solutions_text(report));
  return fmt::format("correct: {} {} of {}{}{}", report.solutions == 1 ? "the" : "all",
                     solutions_text(report), subject_of(report),
                     report.solutions == to_integer(report.listed) ? ", each once" : "",
                     report.total ? ", and the total" : "");
}

}  // namespace

Required required_named(std::string_view name) {
  constexpr std::array<std::string_view, 4> kNames = {"either", "list", "total", "both"};
  return value_named<Required>(name, kNames, "requirement");
}

void check_limits(const Extent& problem, const VerifyAllOptions& /*options*/) {
  check_size(problem, SmallBoard::max_size,
             "judging a whole answer; verify checks single solutions");
}

AnswerReport verify_all(std::istream& answer, const variants::Problem& problem,
                        const VerifyAllOptions& options) {
  check_limits(problem, options);
  try {
    auto [report, symptoms] = judge::judge_answer(answer, problem, options);
    Monitor monitor(options.control);
    judge::Diagnosis diagnosis;
    if (symptoms) diagnosis.add(*symptoms);
    report.likely_causes = diagnosis.likely_causes(monitor);
    if (!judge::holds_nothing(report, options.required)) return report;
    throw Error(fmt::format("the answer holds neither a board nor a total{}{}",
                            report.likely_causes.empty() ? "" : "; a search finds nothing if ",
                            fmt::join(report.likely_causes, ", or ")));
  } catch (const Stopped&) {
    return {.size = problem.shape().rows,
            .stopped_by = options.control.stopped_by(),
            .columns = problem.shape().columns};
  }
}

std::string describe(const AnswerReport& report) {
  if (!report.complete) return "unknown";
  if (report.correct) return describe_correct(report);
  std::vector<std::string> faults;
  std::string details;
  for (const auto& [kind, findings] :
       {std::pair("invalid", &report.invalid), std::pair("repeated", &report.repeated),
        std::pair("missing", &report.missing)}) {
    if (findings->count == 0) continue;
    faults.push_back(fmt::format("{} {}", findings->count.get_str(), kind));
    for (const std::string& example : findings->first)
      details += fmt::format("\n  {}: {}", kind, example);
  }
  std::vector<std::string> findings;
  if (!faults.empty())
    findings.push_back(fmt::format("{}; it lists {}", fmt::join(faults, ", "), report.listed));
  if (report.lacks_list) findings.push_back(fmt::format("it lists no {}", noun_of(report)));
  if (report.out_of_order) findings.emplace_back("the order is another");
  if (report.out_of_order) details += "\n  order: " + *report.out_of_order;
  if (report.lacks_total) findings.emplace_back("it states no total");
  if (report.total && *report.total != report.solutions)
    findings.push_back("its total is " + report.total->get_str());
  const std::string text = fmt::format("wrong: {}, and {} has {}", fmt::join(findings, ", "),
                                       subject_of(report), solutions_text(report));
  return text + details + judge::describe_causes(report.likely_causes);
}

}  // namespace nqueens
