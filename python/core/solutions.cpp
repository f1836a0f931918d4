#include "nqueens/solutions.hpp"

#include <pybind11/stl.h>

#include <algorithm>
#include <cstdint>
#include <string>
#include <utility>

#include "bindings.hpp"
#include "convert.hpp"
#include "long_call.hpp"
#include "nqueens/variants/search.hpp"

namespace nqueens::python {
namespace {

/// Solutions end to end, in one byte a column where that is enough, and otherwise in four.
class PackedSolutions {
 public:
  explicit PackedSolutions(variants::Shape shape) : is_narrow_(shape.columns <= INT8_MAX) {}

  void add(PlacementView solution) {
    if (is_narrow_) {
      bytes_.insert(bytes_.end(), solution.begin(), solution.end());
    } else {
      const auto* first = reinterpret_cast<const std::int8_t*>(solution.data());
      bytes_.insert(bytes_.end(), first, first + solution.size_bytes());
    }
  }

  /// The bytes, and numpy's name for their type.
  py::tuple to_python() const {
    return py::make_tuple(py::bytes(reinterpret_cast<const char*>(bytes_.data()), bytes_.size()),
                          is_narrow_ ? "int8" : "intc");
  }

 private:
  bool is_narrow_;
  std::vector<std::int8_t> bytes_;
};

/// What to list. Only a walk does any work.
struct Listing {
  Listing(variants::Problem board, const std::string& algorithm, bool unique, bool any_order,
          std::uint64_t skip)
      : problem(std::move(board)),
        options{.algorithm = algorithm_named(algorithm), .unique = unique, .any_order = any_order},
        skip(skip) {
    check_limits(problem, options);
  }

  /// The first solutions, on all the call's threads.
  py::tuple packed(std::uint64_t most, const LongCall& call) const {
    PackedSolutions found(problem.shape());
    std::uint64_t to_skip = skip;
    const auto keep = [&](PlacementView solution) {
      if (to_skip > 0) return --to_skip, true;
      found.add(solution);
      return --most > 0;
    };
    if (most == 0) return found.to_python();
    const ListResult result =
        call.run(options, [&](const auto& controlled) { return list(problem, keep, controlled); });
    if (result.stopped_by == StoppedBy::time) give_up(result.stopped_by);
    return found.to_python();
  }

  variants::Problem problem;
  ListOptions options;
  std::uint64_t skip;
};

/// Hands out solutions in batches, because a call from Python costs more than a tuple does. A batch
/// is empty only after the last solution.
class SolutionStream {
 public:
  SolutionStream(const Listing& listing, std::uint64_t limit, const LongCall& call)
      : call_(call),
        shape_(listing.problem.shape()),
        to_skip_(listing.skip),
        left_(limit),
        range_(listing.problem, controlled(listing.options, call)) {}

  /// Those that are ready.
  py::list next_tuples() {
    py::list batch;
    const auto keep = [&](PlacementView solution) { batch.append(to_tuple(solution)); };
    while (batch.empty() && left_ > 0) take_ready(UINT64_MAX, keep);
    return batch;
  }

  /// This many, or the last few.
  py::tuple next_packed(std::uint64_t wanted) {
    PackedSolutions batch(shape_);
    const auto keep = [&](PlacementView solution) { batch.add(solution); };
    while (wanted > 0 && left_ > 0) wanted -= take_ready(wanted, keep);
    return batch.to_python();
  }

 private:
  static ListOptions controlled(ListOptions options, const LongCall& call) {
    options.control = call.control();
    return options;
  }

  /// Waits for the search, and returns how many solutions it kept.
  template <class Keep>
  std::uint64_t take_ready(std::uint64_t most, Keep keep) {
    constexpr std::size_t kColumnsBetweenWaits = 1 << 14;
    call_.wait([&](auto time) { return range_.wait_for(time); });
    most = std::min(most, left_);
    std::uint64_t kept = 0;
    for (std::size_t columns = 0;
         kept < most && columns < kColumnsBetweenWaits && range_.wait_for({});) {
      const Placement* solution = range_.next();
      if (solution == nullptr) return end(kept);
      columns += solution->size();
      if (to_skip_ > 0) {
        --to_skip_;
      } else {
        keep(*solution);
        ++kept;
      }
    }
    left_ -= kept;
    return kept;
  }

  std::uint64_t end(std::uint64_t kept) {
    if (!range_.result().complete) give_up(range_.result().stopped_by);
    left_ = 0;
    return kept;
  }

  LongCall call_;
  variants::Shape shape_;
  std::uint64_t to_skip_;
  std::uint64_t left_;
  SolutionRange range_;
};

}  // namespace

void bind_solutions(py::module_& module) {
  py::class_<Listing>(module, "Listing")
      .def(py::init<variants::Problem, const std::string&, bool, bool, std::uint64_t>())
      .def("packed", &Listing::packed);
  py::class_<SolutionStream>(module, "SolutionStream")
      .def(py::init<const Listing&, std::uint64_t, const LongCall&>())
      .def("next_tuples", &SolutionStream::next_tuples)
      .def("next_packed", &SolutionStream::next_packed);
}

}  // namespace nqueens::python
