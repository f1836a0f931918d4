#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <iterator>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "nqueens/permute/lexicographic.hpp"
#include "nqueens/permute/steps.hpp"

// Permutations as ranges. Each takes a copy of any range of items. Text gives std::string results,
// a byte an item, and anything else gives std::vector.

namespace nqueens {

/// An input range that can be walked any number of times. Each iterator owns the permutation that
/// it shows and rearranges it in place, so a step allocates nothing; copy a result to keep it.
template <class Items, class Step>
class PermutationRange {
 public:
  class iterator {
   public:
    using iterator_category = std::input_iterator_tag;
    using value_type = Items;
    using difference_type = std::ptrdiff_t;
    using pointer = const Items*;
    using reference = const Items&;

    iterator() = default;
    explicit iterator(const PermutationRange& range)
        : items_(range.first_), step_(range.step_), left_(range.most_) {}
    iterator(const iterator&) = default;
    iterator(iterator&&) noexcept(std::is_nothrow_move_constructible_v<Step>) = default;
    // A comparator that captures can be copied but not assigned, and an iterator must be.
    iterator& operator=(iterator other) {
      items_ = std::move(other.items_);
      step_.reset();
      if (other.step_) step_.emplace(std::move(*other.step_));
      left_ = other.left_;
      return *this;
    }

    reference operator*() const { return items_; }
    pointer operator->() const { return &items_; }
    iterator& operator++() {
      left_ = (*step_)(items_) ? left_ - 1 : 0;
      return *this;
    }
    iterator operator++(int) {
      iterator before = *this;
      ++*this;
      return before;
    }
    bool operator==(const iterator& other) const { return left_ == other.left_; }

   private:
    Items items_{};
    std::optional<Step> step_{};
    std::uint64_t left_ = 0;
  };

  /// `first`, and what each step makes of it, up to `most` results.
  PermutationRange(Items first, Step step, std::uint64_t most = UINT64_MAX)
      : first_(std::move(first)), step_(std::move(step)), most_(most) {}

  iterator begin() const { return iterator(*this); }
  iterator end() const { return {}; }

 private:
  Items first_;
  Step step_;
  std::uint64_t most_;
};

namespace detail {

/// Never a view, whose copies would all show one buffer.
template <class Range>
auto owned_copy(const Range& range) {
  if constexpr (std::is_convertible_v<const Range&, std::string_view>) {
    return std::string(std::string_view(range));
  } else {
    std::vector<std::iter_value_t<decltype(std::begin(range))>> items;
    std::ranges::copy(range, std::back_inserter(items));
    return items;
  }
}

template <class Range, class Less>
auto sorted_copy(const Range& range, Less& less) {
  auto items = owned_copy(range);
  std::stable_sort(items.begin(), items.end(), less);
  return items;
}

template <class Items, class Less>
struct LexicographicStep {
  Less less;

  bool operator()(Items& items) { return step_permutation(items.begin(), items.end(), less); }
};

/// Once the last four items ascend, their other 23 orders come from a table.
template <class Items, class Less>
requires RegisterSized<typename Items::value_type>
struct LexicographicStep<Items, Less> {
  Less less;
  std::array<typename Items::value_type, 4> sorted{};
  std::size_t next_order = kOrdersOfFour.size();

  [[gnu::always_inline]] bool operator()(Items& items) {
    const auto last = items.end();
    if (next_order < kOrdersOfFour.size()) [[likely]] {
      const auto order = kOrdersOfFour[next_order++];
      last[-4] = sorted[order[0]];
      last[-3] = sorted[order[1]];
      last[-2] = sorted[order[2]];
      last[-1] = sorted[order[3]];
      return true;
    }
    if (!step_permutation(items.begin(), last, less)) return false;
    if (last_four_ascend(items.begin(), last, less)) {
      sorted = {last[-4], last[-3], last[-2], last[-1]};
      next_order = 1;
    }
    return true;
  }
};

template <class Items, class Less>
auto lexicographic_from(Items items, Less less) {
  return PermutationRange(std::move(items), LexicographicStep<Items, Less>{std::move(less)});
}

template <class Items, class Less>
struct ArrangementStep {
  Items unused;
  LexicographicStep<Items, Less> whole;

  [[gnu::always_inline]] bool operator()(Items& items) {
    if (unused.empty()) return whole(items);
    return step_arrangement(items.begin(), items.end(), unused.begin(), unused.end(), whole.less);
  }
};

/// Starts at the first `length` items. The others must be sorted.
template <class Items, class Less>
auto arrangement_range(Items items, std::size_t length, Less less, std::uint64_t most) {
  const auto middle = items.begin() + static_cast<std::ptrdiff_t>(std::min(length, items.size()));
  return PermutationRange(
      Items(items.begin(), middle),
      ArrangementStep<Items, Less>{Items(middle, items.end()), {std::move(less)}},
      length <= items.size() ? most : 0);
}

/// Steps all the items, and shows the first few.
template <class Items>
struct SwapArrangementStep {
  Items all;
  SwapStep step;

  bool operator()(Items& shown) {
    if (!step(all)) return false;
    std::copy_n(all.begin(), shown.size(), shown.begin());
    return true;
  }
};

template <class Step, class Range>
auto positional_permutations(const Range& range) {
  auto items = owned_copy(range);
  Step step(items.size());
  return PermutationRange(std::move(items), std::move(step));
}

}  // namespace detail

/// Every distinct permutation in lexicographic order, whatever order the items come in.
template <class Range, class Less = detail::DefaultLess<const Range>>
auto permutations(const Range& items, Less less = {}) {
  return detail::lexicographic_from(detail::sorted_copy(items, less), less);
}

/// The items as given, and every distinct permutation that follows them in lexicographic order.
template <class Range, class Less = detail::DefaultLess<const Range>>
auto permutations_from(const Range& items, Less less = {}) {
  return detail::lexicographic_from(detail::owned_copy(items), less);
}

/// Every distinct arrangement of `length` of the items, in lexicographic order.
template <class Range, class Less = detail::DefaultLess<const Range>>
auto arrangements(const Range& items, std::size_t length, Less less = {}) {
  return detail::arrangement_range(detail::sorted_copy(items, less), length, less, UINT64_MAX);
}

/// The first `length` items as given, and every distinct arrangement of that many after them.
template <class Range, class Less = detail::DefaultLess<const Range>>
auto arrangements_from(const Range& items, std::size_t length, Less less = {}) {
  auto first = detail::owned_copy(items);
  const auto used = static_cast<std::ptrdiff_t>(std::min(length, first.size()));
  std::stable_sort(first.begin() + used, first.end(), less);
  return detail::arrangement_range(std::move(first), length, less, UINT64_MAX);
}

// The next four start from the items as given and never compare them, so repeats are not left out.

/// Swap, recurse, swap back: 123 132 213 231 321 312.
template <class Range>
auto swap_order_permutations(const Range& items) {
  return detail::positional_permutations<detail::SwapStep>(items);
}

/// The same for `length` of the items: 12 13 21 23 32 31.
template <class Range>
auto swap_order_arrangements(const Range& items, std::size_t length) {
  auto all = detail::owned_copy(items);
  const std::uint64_t most = length <= all.size() ? UINT64_MAX : 0;
  auto shown = all;
  if (most > 0) shown.erase(shown.begin() + static_cast<std::ptrdiff_t>(length), shown.end());
  detail::SwapArrangementStep<decltype(all)> step{std::move(all), detail::SwapStep(shown.size())};
  return PermutationRange(std::move(shown), std::move(step), most);
}

/// One swap a step: 123 213 312 132 231 321.
template <class Range>
auto heap_permutations(const Range& items) {
  return detail::positional_permutations<detail::HeapStep>(items);
}

/// One swap of neighbors a step: 123 132 312 321 231 213.
template <class Range>
auto plain_changes(const Range& items) {
  return detail::positional_permutations<detail::PlainChangeStep>(items);
}

/// A uniform draw from the distinct permutations, by any standard random bit generator.
template <class Range, class Generator>
auto random_permutation(const Range& items, Generator&& generator) {
  auto drawn = detail::owned_copy(items);
  std::shuffle(drawn.begin(), drawn.end(), generator);
  return drawn;
}

}  // namespace nqueens
