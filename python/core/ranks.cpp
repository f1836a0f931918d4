// These calls work on the codes of _items.py.

#include <pybind11/stl.h>

#include <optional>
#include <utility>
#include <vector>

#include "bindings.hpp"
#include "convert.hpp"
#include "long_call.hpp"
#include "nqueens/permute/derangements.hpp"
#include "nqueens/permute/lexicographic.hpp"
#include "nqueens/permute/ranking.hpp"

namespace nqueens::python {
namespace {

using Codes = std::vector<int>;

/// Returns what work(ranking, control) finds.
template <class Work>
auto with_ranking(const Codes& codes, std::size_t length, const LongCall& call, Work work) {
  constexpr std::size_t kMostItemsNotWorthAThread = 64;
  const auto rank = [&](const Control& control) { return work(Ranking(codes, length), control); };
  auto found = codes.size() <= kMostItemsNotWorthAThread ? rank({}) : call.run(rank);
  if (!found) give_up(StoppedBy::time);
  return std::move(*found);
}

py::int_ count_arrangements(const Codes& codes, std::size_t length, const LongCall& call) {
  return to_int(with_ranking(codes, length, call, [](const auto& all, const auto& control) {
    return all.count(control);
  }));
}

py::int_ rank_of(const Codes& codes, const Codes& arrangement, const LongCall& call) {
  return to_int(with_ranking(codes, arrangement.size(), call, [&](const auto& all, auto control) {
    return all.rank(arrangement, control);
  }));
}

/// The arrangement, and then the unused codes.
Codes codes_at(const Codes& codes, std::size_t length, const py::int_& rank, const LongCall& call) {
  const Integer wanted = to_integer(rank);
  return with_ranking(codes, length, call, [&](const auto& all, const auto& control) {
    const std::optional<Codes> found = all.unrank(wanted, control);
    return found ? std::optional(all.with_unused(*found)) : std::nullopt;
  });
}

std::optional<Codes> neighbor_of(const Codes& codes, const Codes& arrangement, bool forward) {
  const std::size_t length = arrangement.size();
  Codes all = Ranking(codes, length).with_unused(arrangement);
  const bool found = forward ? next_arrangement(all, length) : previous_arrangement(all, length);
  return found ? std::optional(std::move(all)) : std::nullopt;
}

std::pair<py::int_, py::int_> slice_of(const py::int_& count, std::uint64_t part,
                                       std::uint64_t parts) {
  const RankSlice slice = slice_of_ranks(to_integer(count), part, parts);
  return {to_int(slice.first), to_int(slice.size)};
}

py::int_ count_deranged(const Derangements& all, const LongCall& call) {
  const std::optional<Integer> count =
      call.run([&](const Control& control) { return all.count(control); });
  if (!count) give_up(StoppedBy::time);
  return to_int(*count);
}

std::optional<Codes> next_deranged(Derangements& all) {
  const auto codes = all.next();
  return codes ? std::optional(Codes(codes->begin(), codes->end())) : std::nullopt;
}

}  // namespace

void bind_ranks(py::module_& module) {
  py::class_<Derangements>(module, "Derangements", py::module_local())
      .def(py::init<const Codes&>())
      .def("count", &count_deranged)
      .def("next", &next_deranged);
  module.def("count_arrangements", &count_arrangements);
  module.def("rank", &rank_of);
  module.def("unrank", &codes_at);
  module.def("neighbor", &neighbor_of);
  module.def("slice_of_ranks", &slice_of);
}

}  // namespace nqueens::python
