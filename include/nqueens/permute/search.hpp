#pragma once

#include <algorithm>
#include <array>
#include <concepts>
#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

#include "nqueens/control.hpp"
#include "nqueens/permute/ranges.hpp"

// A parallel search over permutations, which needs the target nqueens::nqueens.

namespace nqueens {

/// The search recurses once for each item.
inline constexpr std::size_t kMostSearchedItems = 1'000;

/// What search_permutations() calls. The object also holds what it has found so far.
template <class Search, class State, class Item>
concept PermutationSearch = std::copy_constructible<Search> &&
    requires(Search& search, const State& state, const Item& item, std::span<const Item> whole) {
  // The state of a prefix with one more item, or std::nullopt to leave out all that start so.
  { std::as_const(search).extend(state, item) } -> std::convertible_to<std::optional<State>>;
  // Takes note of a whole permutation.
  search.visit(state, whole);
  // Takes in what a copy found among later permutations.
  search.merge(std::move(search));
};

template <class Search>
struct PermutationSearchResult {
  Search found;           ///< if incomplete, among the permutations that were reached
  bool complete = false;  ///< false if the control ended the search
  std::optional<StoppedBy> stopped_by{};
};

namespace detail {

using StopCheck = std::function<bool()>;

/// Throws Error past kMostSearchedItems.
void check_searched_items(std::size_t items);

struct Pieces {
  std::size_t count = 0;
  /// Whether they run in rounds that double in size, and not all in one.
  bool in_rounds = false;
  /// Called on any thread.
  std::function<void(std::size_t piece, const StopCheck& should_stop)> work{};
  /// Called for each piece in order, once its round has ended.
  std::function<void(std::size_t piece)> gather{};
};

/// Returns why it stopped early, if it did.
std::optional<StoppedBy> run_pieces(const Pieces& pieces, const Control& control);

/// Whether later pieces can use what earlier ones found.
template <class Search>
concept Learns = requires(const Search& search) {
  { search.next_piece() } -> std::same_as<Search>;
};

template <class Search>
Search start_of_piece(const Search& so_far) {
  if constexpr (Learns<Search>) {
    return so_far.next_piece();
  } else {
    return so_far;
  }
}

/// One thread's depth-first walk below a prefix.
template <class Item, class State, class Search, class Less>
struct PrefixWalk {
  // Unrolling a state that allocates would take minutes to compile, and gain nothing.
  static constexpr std::size_t kUnrolledItems =
      RegisterSized<Item> && std::is_trivially_copyable_v<State> ? 4 : 0;
  static constexpr std::ptrdiff_t kMostItemsBetweenStopChecks = 5;

  std::span<Item> items;
  Search& search;
  Less less;
  const StopCheck& should_stop;

  /// The items from `unused` on are sorted, before and after. Swapping the first of them with each
  /// later one in turn keeps the others sorted.
  void descend(const State& state, Item* unused) {
    Item* const end = items.data() + items.size();
    if constexpr (kUnrolledItems > 0) {
      if (end - unused == kUnrolledItems && last_four_ascend(unused, end, less)) {
        return finish_in_registers(state, unused);
      }
    }
    if (unused == end) return (void)search.visit(state, std::span<const Item>(items));
    if (end - unused > kMostItemsBetweenStopChecks && should_stop()) return;
    for (Item* choice = unused; choice != end; ++choice) {
      if (choice != unused) {
        if (!less(*unused, *choice)) continue;
        swap_items(unused, choice);
      }
      if (auto longer = extended(state, *unused)) descend(*longer, unused + 1);
    }
    for (Item* item = unused; item + 1 != end; ++item) swap_items(item, item + 1);
  }

  /// Callers must not hold this as const: GCC would then keep it in memory, and stall on its flag.
  [[gnu::always_inline]] std::optional<State> extended(const State& state, const Item& item) const {
    return std::as_const(search).extend(state, item);
  }

  /// Nearly all prefixes lack only a few items. If those differ, their orders are unrolled, and
  /// take no loop, comparison or swap. GCC would guess that most of the 24 are rare, and not
  /// inline the search there, hence flatten.
  [[gnu::noinline, gnu::flatten]] void finish_in_registers(const State& state, Item* unused) {
    std::array<Item, kUnrolledItems> sorted;
    std::copy_n(unused, kUnrolledItems, sorted.begin());
    finish(state, unused, sorted, std::make_index_sequence<kUnrolledItems>());
    std::copy_n(sorted.begin(), kUnrolledItems, unused);
  }

  template <std::size_t... kChoices>
  [[gnu::always_inline]] void finish(const State& state, [[maybe_unused]] Item* place,
                                     [[maybe_unused]] std::array<Item, sizeof...(kChoices)> left,
                                     std::index_sequence<kChoices...> /*unused*/) {
    if constexpr (sizeof...(kChoices) == 0) {
      search.visit(state, std::span<const Item>(items));
    } else {
      (choose<kChoices>(state, place, left, std::make_index_sequence<sizeof...(kChoices) - 1>()),
       ...);
    }
  }

  template <std::size_t kChoice, std::size_t... kOthers>
  [[gnu::always_inline]] void choose(const State& state, Item* place,
                                     std::array<Item, sizeof...(kOthers) + 1> left,
                                     std::index_sequence<kOthers...> others) {
    if (auto longer = extended(state, left[kChoice])) {
      *place = left[kChoice];
      finish(*longer, place + 1, {left[kOthers + (kOthers >= kChoice)]...}, others);
    }
  }
};

/// A prefix that starts one piece of the work.
template <class State>
struct Prefix {
  std::vector<std::ptrdiff_t> choices;  ///< each item's place among those that were still unused
  State state;

  /// The prefix, and then the other items, still sorted.
  template <class Items>
  Items arranged(Items sorted) const {
    auto unused = sorted.begin();
    for (const std::ptrdiff_t choice : choices) {
      std::rotate(unused, unused + choice, unused + choice + 1);
      ++unused;
    }
    return sorted;
  }
};

/// The prefixes of the least length that has enough of them to share out, in lexicographic order.
template <class Items, class State, class Search, class Less>
std::vector<Prefix<State>> starting_prefixes(const Items& sorted, const State& empty,
                                             const Search& search, Less& less) {
  constexpr std::size_t kEnough = 256;
  std::vector<Prefix<State>> prefixes{{{}, empty}};
  for (std::size_t length = 0; length < sorted.size() && prefixes.size() < kEnough; ++length) {
    std::vector<Prefix<State>> longer;
    for (const Prefix<State>& prefix : prefixes) {
      const Items items = prefix.arranged(sorted);
      for (std::size_t place = length; place < items.size(); ++place) {
        if (place > length && !less(items[place - 1], items[place])) continue;
        if (std::optional<State> state = search.extend(prefix.state, items[place])) {
          longer.push_back({prefix.choices, std::move(*state)});
          longer.back().choices.push_back(static_cast<std::ptrdiff_t>(place - length));
        }
      }
    }
    prefixes = std::move(longer);
  }
  return prefixes;
}

}  // namespace detail

/// Searches the distinct permutations of the items on many threads. Each prefix has a state, made
/// once from the state before it; `empty` is that of the empty prefix.
///
/// Each piece of the work has its own copy of `search`, which must have found nothing yet. A search
/// that prunes by a bound may add `Search next_piece() const`. The pieces then run in rounds, and
/// each starts from next_piece() of all that the earlier rounds found.
///
/// The pieces do not depend on the threads, and are merged in lexicographic order, so the result is
/// the same in every run. Throws Error past kMostSearchedItems, and whatever the search throws.
template <class Range, class State, class Search, class Less = detail::DefaultLess<const Range>>
PermutationSearchResult<Search> search_permutations(const Range& items, const State& empty,
                                                    Search search, const Control& control = {},
                                                    Less less = {}) {
  const auto sorted = detail::sorted_copy(items, less);
  using Item = typename decltype(sorted)::value_type;
  static_assert(PermutationSearch<Search, State, Item>,
                "nqueens: a search needs extend(state, item) const, visit(state, permutation) and "
                "merge(later)");
  detail::check_searched_items(sorted.size());
  const auto prefixes = detail::starting_prefixes(sorted, empty, search, less);
  std::vector<std::optional<Search>> found(prefixes.size());
  const auto work = [&](std::size_t piece, const detail::StopCheck& should_stop) {
    const detail::Prefix<State>& prefix = prefixes[piece];
    auto arranged = prefix.arranged(sorted);
    // On this thread's stack, so that no two threads write to one cache line.
    Search own = detail::start_of_piece(search);
    detail::PrefixWalk<Item, State, Search, Less>{arranged, own, less, should_stop}.descend(
        prefix.state, arranged.data() + prefix.choices.size());
    found[piece].emplace(std::move(own));
  };
  const auto gather = [&](std::size_t piece) {
    if (found[piece]) search.merge(std::move(*found[piece]));
    found[piece].reset();
  };
  const std::optional<StoppedBy> stopped_by =
      detail::run_pieces({prefixes.size(), detail::Learns<Search>, work, gather}, control);
  return {std::move(search), !stopped_by, stopped_by};
}

}  // namespace nqueens
