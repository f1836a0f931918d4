// Walks through arrangements of the codes of _items.py, and puts items in their places.

#include <pybind11/stl.h>

#include <algorithm>
#include <cstdint>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "bindings.hpp"
#include "convert.hpp"
#include "long_call.hpp"
#include "nqueens/permute/ranges.hpp"
#include "nqueens/permute/ranking.hpp"

namespace nqueens::python {
namespace {

using Codes = std::vector<int>;

/// Writes up to this many arrangements end to end, and returns how many there were.
using Walk = std::function<std::size_t(int* out, std::size_t most)>;

template <class Range>
Walk walk_of(const Range& range) {
  return [next = range.begin(), end = range.end()](int* out, std::size_t most) mutable {
    std::size_t made = 0;
    for (; made < most && next != end; ++made, ++next) {
      out = std::copy(next->begin(), next->end(), out);
    }
    return made;
  };
}

Walk walk_of(RandomArrangements draws) {
  return [draws = std::move(draws)](int* out, std::size_t most) mutable {
    for (std::size_t made = 0; made < most; ++made) {
      out = std::ranges::copy(draws.draw().value(), out).out;
    }
    return most;
  };
}

Walk walk_in(const std::string& order, const Codes& codes, std::size_t length, std::uint64_t seed) {
  if (order == "lex" || length > codes.size()) return walk_of(arrangements_from(codes, length));
  if (order == "swap") return walk_of(swap_order_arrangements(codes, length));
  if (order == "random") return walk_of(RandomArrangements(codes, length, seed));
  return order == "heap" ? walk_of(heap_permutations(codes)) : walk_of(plain_changes(codes));
}

/// Hands out arrangements in batches, because a call from Python costs more than a tuple does.
class ArrangementStream {
 public:
  /// Starts at the codes as given.
  ArrangementStream(const std::string& order, const Codes& codes, std::size_t length,
                    std::uint64_t limit, std::uint64_t seed)
      : walk_(walk_in(order, codes, length, seed)),
        length_(length),
        left_(length > codes.size() ? 0 : limit),
        used_(codes.size()) {
    for (const int code : codes) has_repeats_ = used_.at(code)++ > 0 || has_repeats_;
    std::ranges::fill(used_, 0);
    if (left_ > 0) places_.resize(batch_size() * length_);
  }

  /// Empty after the last arrangement.
  py::list next_tuples(const py::tuple& items) {
    const std::size_t rows = find_places(batch_size());
    const int* place = places_.data();
    py::list batch;
    for (std::size_t row = 0; row < rows; ++row) {
      const py::tuple arrangement(length_);
      for (std::size_t i = 0; i < length_; ++i) {
        PyTuple_SET_ITEM(arrangement.ptr(), i, Py_NewRef(PyTuple_GET_ITEM(items.ptr(), *place++)));
      }
      batch.append(arrangement);
    }
    return batch;
  }

  /// Fills the rows of a contiguous array from one of the items. Both hold unsigned integers of one
  /// width, as which any items of that width can be viewed.
  void fill(const py::buffer& rows, const py::buffer& items) {
    const py::buffer_info out = rows.request(true);
    const py::buffer_info in = items.request();
    const auto fill_with = [&]<class Word>(Word /*unused*/) {
      fill_rows(static_cast<Word*>(out.ptr), out.shape[0], static_cast<const Word*>(in.ptr));
    };
    call_without_gil([&] {
      if (in.itemsize == 1) return fill_with(std::uint8_t{});
      if (in.itemsize == 2) return fill_with(std::uint16_t{});
      return in.itemsize == 4 ? fill_with(std::uint32_t{}) : fill_with(std::uint64_t{});
    });
  }

 private:
  /// Few enough that they stay in the cache, and that their tuples do not wake the collector.
  std::size_t batch_size() const {
    constexpr std::size_t kItemsInBatch = 2048;
    return kItemsInBatch / std::clamp<std::size_t>(length_, 16, kItemsInBatch);
  }

  /// Puts the next arrangements in places_, as indices of items, and returns how many there were.
  std::size_t find_places(std::size_t most) {
    const std::size_t rows = walk_(places_.data(), std::min<std::uint64_t>(most, left_));
    left_ -= rows;
    // Equal items may still differ, as 1 and 1.0 do, so each is handed out once.
    for (std::size_t row = 0; has_repeats_ && row < rows; ++row) {
      const std::span<int> codes(places_.data() + row * length_, length_);
      for (int& code : codes) code += used_[code]++;
      for (const int place : codes) used_[place] = 0;
    }
    return rows;
  }

  template <class Word>
  void fill_rows(Word* __restrict out, std::size_t rows, const Word* __restrict items) {
    while (const std::size_t found = find_places(std::min(rows, batch_size()))) {
      for (const int place : std::span(places_).first(found * length_)) *out++ = items[place];
      rows -= found;
    }
  }

  Walk walk_;
  std::size_t length_;
  std::uint64_t left_;
  bool has_repeats_ = false;
  std::vector<int> used_;  // of each code, in the arrangement at hand
  std::vector<int> places_;
};

}  // namespace

void bind_permutations(py::module_& module) {
  py::class_<ArrangementStream>(module, "ArrangementStream")
      .def(py::init<const std::string&, const Codes&, std::size_t, std::uint64_t, std::uint64_t>())
      .def("next_tuples", &ArrangementStream::next_tuples)
      .def("fill", &ArrangementStream::fill);
}

}  // namespace nqueens::python
