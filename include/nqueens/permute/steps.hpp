#pragma once

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

// Each order as a step from one permutation to the next. A step returns false after the last.

namespace nqueens::detail {

template <class Items>
void swap_places(Items& items, std::size_t a, std::size_t b) {
  if (a == b) return;
  std::iter_swap(items.begin() + static_cast<std::ptrdiff_t>(a),
                 items.begin() + static_cast<std::ptrdiff_t>(b));
}

/// The order of visit_in_swap_order(), over the first `length` places, with no recursion.
class SwapStep {
 public:
  explicit SwapStep(std::size_t length = 0) : distances_(length) {}

  template <class Items>
  bool operator()(Items& items) {
    for (std::size_t place = distances_.size(); place-- > 0;) {
      std::size_t& distance = distances_[place];
      swap_places(items, place, place + distance);
      if (place + ++distance < items.size()) {
        swap_places(items, place, place + distance);
        return true;
      }
      distance = 0;
    }
    return false;
  }

 private:
  std::vector<std::size_t> distances_;  // to the item that each place was swapped with
};

/// Heap's algorithm (1963).
class HeapStep {
 public:
  explicit HeapStep(std::size_t size = 0) : swaps_(size) {}

  template <class Items>
  bool operator()(Items& items) {
    for (std::size_t place = 1; place < swaps_.size(); ++place) {
      if (swaps_[place] < place) {
        swap_places(items, place % 2 == 0 ? 0 : swaps_[place], place);
        ++swaps_[place];
        return true;
      }
      swaps_[place] = 0;
    }
    return false;
  }

 private:
  std::vector<std::size_t> swaps_;
};

/// Plain changes: each item sweeps to and fro across those that began before it, and moves only
/// when every later item has finished a sweep.
class PlainChangeStep {
 public:
  explicit PlainChangeStep(std::size_t size = 0) : sweeps_(size) {}

  template <class Items>
  bool operator()(Items& items) {
    std::size_t parked_left = 0;  // later items that wait at the left end
    for (std::size_t item = sweeps_.size(); item-- > 1;) {
      Sweep& sweep = sweeps_[item];
      if (sweep.moves < item) {
        const std::size_t left =
            parked_left + (sweep.leftward ? item - 1 - sweep.moves : sweep.moves);
        swap_places(items, left, left + 1);
        ++sweep.moves;
        return true;
      }
      if (sweep.leftward) ++parked_left;
      sweep = {0, !sweep.leftward};
    }
    return false;
  }

 private:
  struct Sweep {
    std::size_t moves = 0;
    bool leftward = true;
  };
  std::vector<Sweep> sweeps_;
};

}  // namespace nqueens::detail
