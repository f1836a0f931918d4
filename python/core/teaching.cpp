#include <pybind11/stl.h>

#include <optional>
#include <string>
#include <vector>

#include "bindings.hpp"
#include "convert.hpp"
#include "explorer/page.hpp"
#include "long_call.hpp"
#include "nqueens/trace.hpp"
#include "nqueens/trials.hpp"

namespace nqueens::python {
namespace {

using variants::Problem;

/// As the fields of TraceStep in _teaching.py.
py::list trace_board(const Problem& board, const std::string& algorithm, std::size_t limit,
                     std::uint64_t seed, const py::dict& tuning, const LongCall& call) {
  std::vector<std::pair<SearchStep, Placement>> kept;
  const auto keep = [&](const SearchStep& step) {
    if (kept.size() == limit) return false;
    kept.emplace_back(step, Placement(step.queens.begin(), step.queens.end()));
    return true;
  };
  const TraceResult result = call.run(
      TraceOptions{
          .algorithm = algorithm_named(algorithm), .seed = seed, .tuning = to_tuning(tuning)},
      [&](const auto& options) { return trace_search(board, keep, options); });
  if (result.stopped_by == StoppedBy::time) give_up(result.stopped_by);

  py::list steps;
  for (const auto& [step, queens] : kept) {
    steps.append(
        py::make_tuple(name(step.kind),
                       pair_or_none(step.has_square() ? std::optional(step.square) : std::nullopt),
                       to_tuple(queens), step.attacker));
    check_signals();
  }
  return steps;
}

/// As the fields of Trials in _teaching.py.
py::tuple trials_on(const Problem& board, const std::string& algorithm, std::uint64_t runs,
                    std::uint64_t seed, const py::dict& tuning, const LongCall& call) {
  const TrialResult result =
      call.run(TrialOptions{algorithm_named(algorithm), runs, seed, to_tuning(tuning)},
               [&](const auto& options) { return run_trials(board, options); });
  if (!result.complete) give_up(result.stopped_by);
  return py::make_tuple(result.runs, result.solved, result.low, result.high,
                        result.steps_when_solved, result.steps_when_stuck);
}

std::string page_of(const std::vector<const Problem*>& problems,
                    std::optional<std::uint64_t> most_steps, int base,
                    std::optional<std::uint64_t> seed) {
  std::vector<Board> boards;
  for (const Problem* problem : problems) {
    explorer::add_board(boards, *problem);
  }
  const explorer::PageOptions usual;
  return explorer::page(boards,
                        {most_steps.value_or(usual.most_steps), base, seed.value_or(usual.seed)});
}

}  // namespace

void bind_teaching(py::module_& module) {
  module.attr("most_steps") = explorer::kMostSteps;
  module.def("trace", &trace_board);
  module.def("trials", &trials_on);
  module.def("explore", &page_of);
}

}  // namespace nqueens::python
