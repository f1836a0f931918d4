#include <pybind11/stl.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "bindings.hpp"
#include "convert.hpp"
#include "long_call.hpp"
#include "nqueens/permute/coded_items.hpp"
#include "nqueens/permute/ranges.hpp"
#include "nqueens/permute/ranking.hpp"

namespace nqueens::python {
namespace {

using Objects = std::vector<py::handle>;

/// Sets and NaN have pairs that are neither in order nor equal, and so no place among the rest.
bool is_less(py::handle a, py::handle b) {
  const auto holds = [&](int comparison) {
    const int answer = PyObject_RichCompareBool(a.ptr(), b.ptr(), comparison);
    if (answer < 0) throw py::error_already_set();
    return answer != 0;
  };
  if (holds(Py_LT)) return true;
  if (holds(Py_GT) || holds(Py_EQ)) return false;
  throw py::value_error(std::string(py::repr(a)) + " and " + std::string(py::repr(b)) +
                        " are neither equal nor in any order");
}

/// Python's items with their codes.
class Items {
 public:
  /// Python's own sort is the quicker, and is safe whatever the items' comparisons do.
  explicit Items(py::tuple sorted) : owner_(std::move(sorted)) {
    Objects objects(owner_.begin(), owner_.end());
    coded_ = CodedItems<Objects>::from_sorted(std::move(objects), is_less);
  }

  const CodedItems<Objects>& coded() const { return coded_; }

  py::int_ count(std::optional<std::size_t> length) const {
    return to_int(with_ranking(
        length, [](const auto& all, const auto& control) { return all.count(control); }));
  }

  py::int_ rank(const py::tuple& arrangement) const {
    std::vector<int> codes;
    for (const py::handle item : arrangement) {
      const auto code = coded_.code_of(item, is_less);
      if (!code) throw py::value_error(std::string(py::repr(item)) + " is not among the items");
      codes.push_back(*code);
    }
    return to_int(with_ranking(codes.size(), [&](const auto& all, const auto& control) {
      return all.rank(codes, control);
    }));
  }

  py::tuple unrank(const py::int_& rank, std::optional<std::size_t> length) const {
    const Integer wanted = to_integer(rank);
    return py::cast(coded_.decode(with_ranking(length, [&](const auto& all, const auto& control) {
      return all.unrank(wanted, control);
    })));
  }

 private:
  /// Returns call(ranking, control), which nothing but Ctrl-C can stop.
  template <class Call>
  auto with_ranking(std::optional<std::size_t> length, Call call) const ->
      typename std::invoke_result_t<Call, Ranking, Control>::value_type {
    constexpr std::size_t kMostItemsNotWorthAThread = 64;
    const auto work = [&](std::stop_token stop) {
      return call(Ranking(coded_.codes(), length.value_or(kAllItems)),
                  Control{.stop = std::move(stop)});
    };
    const bool quick = coded_.codes().size() <= kMostItemsNotWorthAThread;
    return (quick ? work({}) : call_interruptibly(work)).value();
  }

  py::tuple owner_;  // keeps the items alive
  CodedItems<Objects> coded_;
};

/// Equal items may still differ, as 1 and 1.0 do, so each travels with its code.
struct Item {
  int code;
  PyObject* object;

  friend bool operator<(const Item& a, const Item& b) { return a.code < b.code; }
};

std::vector<Item> with_codes(const CodedItems<Objects>& coded) {
  std::vector<Item> items;
  for (const py::handle object : coded.sorted()) {
    items.push_back({coded.codes()[items.size()], object.ptr()});
  }
  return items;
}

/// Hands out arrangements in batches, because a call from Python costs more than a tuple does.
class ArrangementStream {
 public:
  ArrangementStream(Items items, std::optional<std::size_t> length)
      : items_(std::move(items)),
        length_(length.value_or(items_.coded().codes().size())),
        range_(arrangements(with_codes(items_.coded()), length_)),
        next_(range_.begin()) {}

  /// Empty after the last arrangement.
  py::list next_batch() {
    // Few enough tuples that they stay in the cache, and do not wake the garbage collector.
    constexpr std::size_t kItemsInBatch = 2048;
    const std::size_t batch_size =
        kItemsInBatch / std::clamp<std::size_t>(length_, 16, kItemsInBatch);
    py::list batch;
    for (std::size_t made = 0; made < batch_size && next_ != range_.end(); ++made, ++next_) {
      const py::tuple arrangement(length_);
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

  Items items_;
  std::size_t length_;
  Range range_;
  decltype(range_.begin()) next_;
};

}  // namespace

void bind_permutations(py::module_& module) {
  py::class_<Items>(module, "Items")
      .def(py::init<py::tuple>())
      .def("count", &Items::count)
      .def("rank", &Items::rank)
      .def("unrank", &Items::unrank);
  py::class_<ArrangementStream>(module, "ArrangementStream")
      .def(py::init<Items, std::optional<std::size_t>>())
      .def("next_batch", &ArrangementStream::next_batch);
}

}  // namespace nqueens::python
