#include <pybind11/stl.h>

#include <chrono>
#include <optional>
#include <sstream>
#include <string>
#include <vector>

#include "bindings.hpp"
#include "convert.hpp"
#include "long_call.hpp"
#include "nqueens/count.hpp"
#include "nqueens/estimate.hpp"
#include "nqueens/sample.hpp"
#include "nqueens/solve.hpp"
#include "nqueens/variants.hpp"

namespace nqueens::python {
namespace {

using Clock = std::chrono::steady_clock;
using variants::Problem;

Control make_control(int threads, std::optional<double> seconds) {
  constexpr double kNever = 1e9;  // and short of overflowing the clock
  Control control{.threads = threads};
  if (seconds && *seconds < kNever) {
    const std::chrono::duration<double> limit(*seconds);
    control.deadline = Clock::now() + std::chrono::duration_cast<Clock::duration>(limit);
  }
  return control;
}

const Board& classic_for(const std::string& call, const Problem& problem) {
  if (const Board* board = problem.classic()) return *board;
  throw Error(call + " is for the classic problem alone, and not for one with " +
              variant_of(problem));
}

py::int_ count_board(const Problem& board, const std::string& algorithm, bool unique,
                     const Control& control) {
  const CountResult result = run(
      CountOptions{.algorithm = algorithm_named(algorithm), .unique = unique, .control = control},
      [&](const auto& options) { return count(board, options); });
  if (!result.complete) give_up(result.stopped_by);
  return to_int(result.count);
}

/// The rows of counts, and their heat map.
py::tuple count_squares(const Problem& board, const Control& control) {
  const variants::BySquareResult result =
      run(CountOptions{.control = control},
          [&](const auto& options) { return count_by_square(board, options); });
  if (!result.complete) give_up(result.stopped_by);
  py::list rows;
  for (const std::vector<Integer>& counts : result.counts) {
    py::list row;
    for (const Integer& count : counts) row.append(to_int(count));
    rows.append(row);
  }
  return py::make_tuple(rows, to_heat_map(board, result.counts));
}

std::optional<py::tuple> solve_board(const Problem& board, const std::string& algorithm,
                                     std::optional<std::uint64_t> seed, const Control& control) {
  const SolveResult result =
      run(SolveOptions{.algorithm = algorithm_named(algorithm), .seed = seed, .control = control},
          [&](const auto& options) { return solve(board, options); });
  if (result.outcome == Outcome::unknown) give_up(result.stopped_by);
  if (result.outcome == Outcome::none) return std::nullopt;
  return to_tuple(result.placement);
}

py::tuple estimate_board(const Problem& problem, std::optional<double> error, std::uint64_t seed,
                         const Control& control) {
  const Board& board = classic_for("estimate", problem);
  const EstimateResult result =
      run(EstimateOptions{.error = error, .seed = seed, .control = control},
          [&](const auto& options) { return estimate(board, options); });
  if (!result.estimate) give_up(result.stopped_by);
  const Estimate& found = *result.estimate;
  return py::make_tuple(found.ln_count, found.ln_std_error, found.exact, found.reliable,
                        result.complete,
                        result.stopped_by ? std::optional(name(*result.stopped_by)) : std::nullopt);
}

/// The line that the command prints, then the count and the ends of its interval as it shows them.
py::tuple describe_estimate(double ln_count, double ln_std_error, bool exact, bool reliable) {
  const Estimate found{ln_count, ln_std_error, exact, reliable};
  const EstimateDigits digits = digits_of(found);
  return py::make_tuple(describe(found), digits.count, digits.low, digits.high);
}

py::tuple sample_board(const Problem& problem, std::uint64_t limit, std::uint64_t seed,
                       const Control& control) {
  const Board& board = classic_for("sample", problem);
  std::vector<int> columns;
  const auto keep = [&](PlacementView solution) {
    columns.insert(columns.end(), solution.begin(), solution.end());
    return true;
  };
  const SampleResult result =
      run(SampleOptions{.limit = limit, .seed = seed, .control = control},
          [&](const auto& options) { return sample(board, keep, options); });
  if (!result.complete) give_up(result.stopped_by);
  return py::make_tuple(to_tuples(columns, board.size()), result.bias);
}

py::tuple judge_answer(const std::string& text, const Problem& board, const std::string& queen,
                       const std::string& free, const Control& control) {
  std::istringstream answer(text);
  const AnswerReport report =
      run(VerifyAllOptions{.reading = {.base = 0, .queen_symbols = queen, .free_symbols = free},
                           .control = control},
          [&](const auto& options) { return verify_all(answer, board, options); });
  if (!report.complete) give_up(report.stopped_by);
  const auto findings = [](const Findings& found) {
    return py::make_tuple(to_int(found.count), found.first);
  };
  return py::make_tuple(
      report.correct, describe(report), to_int(report.solutions), report.listed,
      report.total ? py::object(to_int(*report.total)) : py::none(),
      py::make_tuple(findings(report.invalid), findings(report.repeated), findings(report.missing)),
      report.likely_causes);
}

}  // namespace

void bind_searches(py::module_& module) {
  py::class_<Control>(module, "Control", py::module_local()).def(py::init(&make_control));
  module.def("count", &count_board);
  module.def("by_square", &count_squares);
  module.def("solve", &solve_board);
  module.def("estimate", &estimate_board);
  module.def("describe_estimate", &describe_estimate);
  module.def("verify_all", &judge_answer);
  module.def("sample", &sample_board);
}

}  // namespace nqueens::python
