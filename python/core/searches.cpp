#include <pybind11/stl.h>

#include <optional>
#include <sstream>
#include <string>
#include <vector>

#include "bindings.hpp"
#include "convert.hpp"
#include "long_call.hpp"
#include "nqueens/estimate.hpp"
#include "nqueens/grade.hpp"
#include "nqueens/permute/check.hpp"
#include "nqueens/sample.hpp"
#include "nqueens/solve.hpp"
#include "nqueens/variants.hpp"

namespace nqueens::python {
namespace {

using variants::Problem;

/// As the first fields of SolveReport in _solve.py.
py::tuple solve_board(const Problem& board, const std::string& algorithm,
                      std::optional<std::uint64_t> seed, const py::dict& tuning,
                      const LongCall& call) {
  const SolveResult result = call.run(
      SolveOptions{
          .algorithm = algorithm_named(algorithm), .seed = seed, .tuning = to_tuning(tuning)},
      [&](const auto& options) { return solve(board, options); });
  if (result.outcome == Outcome::unknown) give_up(result.stopped_by);
  const bool searched = result.algorithm == Algorithm::search || result.nodes + result.tries > 0;
  return py::make_tuple(
      result.outcome == Outcome::solved ? py::object(to_tuple(result.placement)) : py::none(),
      name(result.algorithm), searched ? std::optional(result.nodes) : std::nullopt);
}

std::optional<std::string> obstacle_on(const Problem& board) {
  return call_without_gil([&] { return find_obstacle(board, Coordinates::from_zero); });
}

py::tuple estimate_board(const Problem& board, std::optional<double> error, std::uint64_t seed,
                         const LongCall& call) {
  const EstimateResult result =
      call.run(EstimateOptions{.error = error, .seed = seed},
               [&](const auto& options) { return estimate(board, options); });
  if (!result.estimate && result.at_least > 0) {
    const std::string proved =
        "the time limit passed; the count is at least " + result.at_least.get_str();
    PyErr_SetString(PyExc_TimeoutError, proved.c_str());
    throw py::error_already_set();
  }
  if (!result.estimate) give_up(result.stopped_by);
  const Estimate& found = *result.estimate;
  return py::make_tuple(found.ln_count, found.ln_std_error, found.exact, found.reliable,
                        result.complete,
                        result.stopped_by ? std::optional(name(*result.stopped_by)) : std::nullopt,
                        to_int(found.exact_count));
}

/// The line that the command prints, then the count and the ends of its interval as it shows them.
py::tuple describe_estimate(double ln_count, double ln_std_error, bool exact,
                            const py::int_& exact_count) {
  const Estimate found{ln_count, ln_std_error, exact, true, to_integer(exact_count)};
  const EstimateDigits digits = digits_of(found);
  return py::make_tuple(describe(found), digits.count, digits.low, digits.high);
}

py::tuple sample_board(const Problem& board, std::uint64_t limit, std::uint64_t seed,
                       std::uint64_t series, const LongCall& call) {
  std::vector<int> columns;
  const auto keep = [&](PlacementView solution) {
    columns.insert(columns.end(), solution.begin(), solution.end());
    return true;
  };
  const SampleResult result =
      call.run(SampleOptions{.limit = limit, .seed = seed, .series = series},
               [&](const auto& options) { return sample(board, keep, options); });
  if (!result.complete) give_up(result.stopped_by);
  return py::make_tuple(to_tuples(columns, board.shape().rows), result.bias);
}

/// As the fields of AnswerReport in _results.py.
py::tuple to_fields(const AnswerReport& report, const std::vector<std::string>& notes = {}) {
  if (!report.complete) give_up(report.stopped_by);
  const auto findings = [](const Findings& found) {
    return py::make_tuple(to_int(found.count), found.first);
  };
  return py::make_tuple(
      report.correct, describe(report), to_int(report.solutions), report.listed,
      to_int_or_none(report.total),
      py::make_tuple(findings(report.invalid), findings(report.repeated), findings(report.missing)),
      report.likely_causes, notes);
}

py::tuple judge_answer(const std::string& text, const Problem& board, const std::string& queen,
                       const std::string& free, std::optional<int> base,
                       const std::string& required, bool explain, const LongCall& call) {
  std::istringstream answer(text);
  std::vector<std::string> notes;
  ReadOptions reading{.base = base, .queen_symbols = queen, .free_symbols = free, .usual_base = 0};
  if (explain) reading.explain = [&](std::string_view note) { notes.emplace_back(note); };
  const AnswerReport report =
      call.run(VerifyAllOptions{.reading = reading, .required = required_named(required)},
               [&](const auto& options) { return verify_all(answer, board, options); });
  return to_fields(report, notes);
}

py::tuple judge_arrangements(const std::string& text, const std::vector<std::string>& items,
                             std::optional<std::size_t> length, bool derangements,
                             std::optional<int> order, const std::string& required,
                             const LongCall& call) {
  std::istringstream answer(text);
  PermutationCheckOptions options{
      length.value_or(kAllItems), derangements, {}, required_named(required)};
  if (order) options.order = static_cast<PermutationOrder>(*order);
  const CodedText coded = code_text(items).value_or(CodedText());
  return to_fields(call.run(options, [&](const auto& controlled) {
    return check_permutations(answer, coded, controlled);
  }));
}

/// As the fields of GradeReport in _checks.py.
py::tuple grade_program(const std::vector<std::string>& command, const std::vector<int>& sizes,
                        double seconds, bool one, const std::string& required,
                        const LongCall& call) {
  const GradeReport report =
      call.run(GradeOptions{seconds, one, required_named(required)},
               [&](const auto& options) { return grade(command, sizes, {}, options); });
  py::list grades;
  for (const SizeGrade& each : report.sizes)
    grades.append(py::make_tuple(each.size, each.correct(), each.seconds, name(each.status),
                                 describe(each), each.time_growth));
  return py::make_tuple(grades, report.smallest_failure, report.likely_causes, describe(report));
}

}  // namespace

void bind_searches(py::module_& module) {
  module.def("solve", &solve_board);
  module.def("find_obstacle", &obstacle_on);
  module.def("estimate", &estimate_board);
  module.def("describe_estimate", &describe_estimate);
  module.def("verify_all", &judge_answer);
  module.def("check_permutations", &judge_arrangements);
  module.def("grade", &grade_program);
  module.def("count_attacks", &count_attacks);
  module.def("sample", &sample_board);
}

}  // namespace nqueens::python
