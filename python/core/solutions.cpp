#include "nqueens/solutions.hpp"

#include <string>
#include <utility>

#include "bindings.hpp"
#include "convert.hpp"
#include "long_call.hpp"

namespace nqueens::python {
namespace {

SolutionRange make_range(variants::Problem board, const std::string& algorithm, bool unique,
                         bool any_order) {
  return SolutionRange(
      std::move(board),
      {.algorithm = algorithm_named(algorithm), .unique = unique, .any_order = any_order});
}

/// The solutions that are ready, but at least one unless they have ended. A call from Python costs
/// more than a tuple does, hence the batches.
py::list next_batch(SolutionRange& range) {
  constexpr std::size_t kColumnsInBatch = 1 << 14;
  wait_interruptibly([&](auto time) { return range.wait_for(time); });
  py::list batch;
  for (std::size_t columns = 0; columns < kColumnsInBatch && range.wait_for({});) {
    const Placement* solution = range.next();
    if (solution == nullptr) break;
    batch.append(to_tuple(*solution));
    columns += solution->size();
  }
  return batch;
}

}  // namespace

void bind_solutions(py::module_& module) {
  py::class_<SolutionRange>(module, "SolutionRange", py::module_local())
      .def(py::init(&make_range))
      .def("next_batch", &next_batch);
}

}  // namespace nqueens::python
