// Items reach this file as integer codes, which sort as they do.

#include <pybind11/stl.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "bindings.hpp"
#include "convert.hpp"
#include "long_call.hpp"
#include "nqueens/permute/ranges.hpp"
#include "nqueens/permute/ranking.hpp"

namespace nqueens::python {
namespace {

struct Item {
  int code;
  PyObject* object;

  friend bool operator<(const Item& a, const Item& b) { return a.code < b.code; }
};

std::vector<Item> coded(const py::tuple& objects, const std::vector<int>& codes) {
  std::vector<Item> items;
  for (const py::handle object : objects) items.push_back({codes.at(items.size()), object.ptr()});
  return items;
}

/// Hands out arrangements in batches, because a call from Python costs more than a tuple does.
class ArrangementStream {
 public:
  ArrangementStream(py::tuple objects, const std::vector<int>& codes, std::size_t length)
      : objects_(std::move(objects)),
        range_(arrangements(coded(objects_, codes), length)),
        next_(range_.begin()),
        batch_size_(kItemsInBatch / std::clamp<std::size_t>(length, 16, kItemsInBatch)) {}

  /// Empty after the last arrangement.
  py::list next_batch() {
    py::list batch;
    for (std::size_t made = 0; made < batch_size_ && next_ != range_.end(); ++made, ++next_) {
      const py::tuple arrangement((*next_).size());
      Py_ssize_t place = 0;
      for (const Item& item : *next_) {
        Py_INCREF(item.object);
        PyTuple_SET_ITEM(arrangement.ptr(), place++, item.object);
      }
      batch.append(arrangement);
    }
    return batch;
  }

 private:
  using Range = decltype(arrangements(std::vector<Item>(), 0));
  // Few enough tuples that they stay in the cache, and do not wake the garbage collector.
  static constexpr std::size_t kItemsInBatch = 2048;

  py::tuple objects_;  // keeps the items alive
  Range range_;
  decltype(range_.begin()) next_;
  std::size_t batch_size_;
};

/// Returns call(ranking, control), which nothing but Ctrl-C can stop.
template <class Call>
auto with_ranking(std::vector<int> codes, std::size_t length, Call call) {
  constexpr std::size_t kMostItemsNotWorthAThread = 64;
  const bool quick = codes.size() <= kMostItemsNotWorthAThread;
  const auto work = [&](std::stop_token stop) {
    return call(Ranking(std::move(codes), length), Control{.stop = std::move(stop)});
  };
  return (quick ? work({}) : call_interruptibly(work)).value();
}

py::int_ count_codes(std::vector<int> codes, std::size_t length) {
  return to_int(with_ranking(std::move(codes), length, [](const auto& all, const auto& control) {
    return all.count(control);
  }));
}

py::int_ rank_codes(std::vector<int> codes, const std::vector<int>& arrangement) {
  return to_int(with_ranking(
      std::move(codes), arrangement.size(),
      [&](const auto& all, const auto& control) { return all.rank(arrangement, control); }));
}

std::vector<int> unrank_codes(std::vector<int> codes, std::size_t length, const py::int_& rank) {
  const Integer wanted = to_integer(rank);
  return with_ranking(std::move(codes), length, [&](const auto& all, const auto& control) {
    return all.unrank(wanted, control);
  });
}

}  // namespace

void bind_permutations(py::module_& module) {
  py::class_<ArrangementStream>(module, "ArrangementStream")
      .def(py::init<py::tuple, const std::vector<int>&, std::size_t>())
      .def("next_batch", &ArrangementStream::next_batch);
  module.def("count_permutations", &count_codes);
  module.def("rank", &rank_codes);
  module.def("unrank", &unrank_codes);
}

}  // namespace nqueens::python
