#pragma once

#include <functional>
#include <iterator>
#include <type_traits>

namespace nqueens::detail {

template <class Range>
concept HasUnorderedItems = requires(Range& items) {
  std::begin(items);
  requires !std::is_invocable_v<std::less<>, decltype(*std::begin(items)),
                                decltype(*std::begin(items))>;
};

/// Fails at the call with one message, and then compiles, so that std::sort adds none of its own.
template <class Range>
struct MissingLess {
  static constexpr bool kItemsHaveLess = !HasUnorderedItems<Range>;
  static_assert(kItemsHaveLess,
                "nqueens: the items have no operator<; pass a comparator as the last argument, or "
                "use heap_permutations(), which never compares");

  bool operator()(const auto& /*unused*/, const auto& /*unused*/) const { return false; }
};

/// The comparator of every call that is given none.
template <class Range>
using DefaultLess = std::conditional_t<HasUnorderedItems<Range>, MissingLess<Range>, std::less<>>;

}  // namespace nqueens::detail
