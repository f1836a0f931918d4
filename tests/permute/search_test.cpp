#include "nqueens/permute/search.hpp"

#include <gtest/gtest.h>

#include <climits>
#include <numeric>
#include <stdexcept>

#include "nqueens/error.hpp"
#include "permute/slow_arrangements.hpp"

namespace nqueens {
namespace {

using testing::slow_arrangements;
using testing::words_up_to;

/// Its state is the prefix itself, and it keeps all that it visits, in order.
template <class Item>
struct Collector {
  using Items = std::vector<Item>;

  std::function<bool(const Items&)> allows = [](const Items& /*unused*/) { return true; };
  std::vector<Items> found{};

  std::optional<Items> extend(Items prefix, const Item& item) const {
    prefix.push_back(item);
    return allows(prefix) ? std::optional(prefix) : std::nullopt;
  }
  void visit(const Items& prefix, std::span<const Item> whole) {
    EXPECT_EQ(prefix, Items(whole.begin(), whole.end()));
    found.push_back(prefix);
  }
  void merge(Collector later) { found.insert(found.end(), later.found.begin(), later.found.end()); }
};

struct Counter {
  std::uint64_t found = 0;

  static int extend(int length, int /*item*/) { return length + 1; }
  void visit(int /*length*/, std::span<const int> /*whole*/) { ++found; }
  void merge(Counter later) { found += later.found; }
};

std::vector<int> numbers(std::size_t size) {
  std::vector<int> items(size);
  std::iota(items.begin(), items.end(), 0);
  return items;
}

template <class Item>
void expect_every_permutation(const std::vector<Item>& items) {
  const auto result = search_permutations(items, std::vector<Item>(), Collector<Item>());
  EXPECT_TRUE(result.complete);
  EXPECT_EQ(result.found.found, slow_arrangements(items, items.size()));
}

TEST(PermutationSearch, VisitsEachDistinctPermutationInOrder) {
  std::vector<std::string> words = words_up_to(6);
  words.emplace_back("abcdabcde");  // long enough to leave some items below the pieces' prefixes
  for (const std::string& word : words) {
    SCOPED_TRACE(word);
    expect_every_permutation(std::vector(word.begin(), word.end()));
  }
  expect_every_permutation<std::string>({"g", "f", "ee", "d", "c", "ee", "a", "a"});
}

TEST(PermutationSearch, PrunesAsAFilterWouldOnAnyThreads) {
  const auto allows = [](const std::vector<int>& prefix) {
    return (prefix.back() * 7 + prefix.size() * 3 + prefix.front()) % 5 != 0;
  };
  const std::vector<int> items = {0, 1, 2, 2, 3, 4, 5, 6, 6};
  auto expected = slow_arrangements(items, items.size());
  std::erase_if(expected, [&](std::vector<int> prefix) {
    while (!prefix.empty() && allows(prefix)) prefix.pop_back();
    return !prefix.empty();
  });
  ASSERT_GT(expected.size(), 1000);
  for (const int threads : {1, 0}) {
    const auto result = search_permutations(items, std::vector<int>(), Collector<int>{allows},
                                            {.threads = threads});
    EXPECT_EQ(result.found.found, expected);
  }
}

/// The least sum of each item times its place.
struct LeastSum {
  int least = INT_MAX;
  std::uint64_t visits = 0;

  struct State {
    int place = 0;
    int sum = 0;
  };
  std::optional<State> extend(State state, int item) const {
    const State longer{state.place + 1, state.sum + state.place * item};
    return longer.sum < least ? std::optional(longer) : std::nullopt;
  }
  void visit(State state, std::span<const int> /*whole*/) {
    least = state.sum;
    ++visits;
  }
  void merge(LeastSum later) {
    least = std::min(least, later.least);
    visits += later.visits;
  }
};

struct LearningLeastSum : LeastSum {
  LearningLeastSum next_piece() const { return {{least}}; }
};

TEST(PermutationSearch, LaterPiecesPruneByWhatEarlierOnesFoundOnAnyThreads) {
  const auto search = [](auto start, int threads) -> LeastSum {
    return search_permutations(numbers(9), LeastSum::State(), start, {.threads = threads}).found;
  };
  const LeastSum apart = search(LeastSum(), 0);
  const LeastSum learning = search(LearningLeastSum(), 0);
  EXPECT_EQ(apart.least, 84);  // in descending order
  EXPECT_EQ(learning.least, 84);
  EXPECT_LT(learning.visits, apart.visits / 2);
  EXPECT_EQ(learning.visits, search(LearningLeastSum(), 1).visits);
}

/// Its state is the prefix as a decimal number, which is plain enough to be unrolled.
struct Decimals {
  std::vector<long> found{};

  static std::optional<long> extend(long prefix, int digit) {
    const long longer = 10 * prefix + digit;
    return longer % 13 == 0 ? std::nullopt : std::optional(longer);
  }
  [[gnu::noinline]] void visit(long number, std::span<const int> whole) {
    EXPECT_EQ(number, std::accumulate(whole.begin(), whole.end(), 0L,
                                      [](long sum, int digit) { return 10 * sum + digit; }));
    found.push_back(number);
  }
  void merge(Decimals later) { found.insert(found.end(), later.found.begin(), later.found.end()); }
};

TEST(PermutationSearch, TheUnrolledItemsComeInOrderAndArePruned) {
  for (const std::vector<int>& digits :
       {std::vector{8, 7, 6, 5, 4, 3, 2, 1}, std::vector{1, 1, 1, 2, 2, 3, 4, 5, 6}}) {
    std::vector<long> expected;
    for (const std::vector<int>& order : slow_arrangements(digits, digits.size())) {
      std::optional<long> number = 0;
      for (const int digit : order) {
        if (number) number = Decimals::extend(*number, digit);
      }
      if (number) expected.push_back(*number);
    }
    ASSERT_GT(expected.size(), 1000);
    EXPECT_EQ(search_permutations(digits, 0L, Decimals()).found.found, expected);
  }
}

TEST(PermutationSearch, TakesAComparator) {
  const auto result =
      search_permutations(numbers(8), std::vector<int>(), Collector<int>(), {}, std::greater());
  auto expected = slow_arrangements(numbers(8), 8);
  std::reverse(expected.begin(), expected.end());
  EXPECT_EQ(result.found.found, expected);
}

TEST(PermutationSearch, EveryThreadObeysTheControl) {
  const auto soon = std::chrono::steady_clock::now() + std::chrono::milliseconds(20);
  const auto late = search_permutations(numbers(30), 0, Counter(), {.deadline = soon});
  EXPECT_FALSE(late.complete);
  EXPECT_EQ(late.stopped_by, StoppedBy::time);

  const std::stop_source source;
  source.request_stop();
  const auto stopped = search_permutations(numbers(5), 0, Counter(), {.stop = source.get_token()});
  EXPECT_EQ(stopped.stopped_by, StoppedBy::interrupt);
  EXPECT_EQ(stopped.found.found, 0);
}

TEST(PermutationSearch, AnExceptionOnAnyThreadReachesTheCaller) {
  const auto fails = [](const std::vector<int>& prefix) {
    if (prefix.size() == 30) throw std::range_error("too long");
    return true;
  };
  EXPECT_THROW(search_permutations(numbers(30), std::vector<int>(), Collector<int>{fails}),
               std::range_error);
}

TEST(PermutationSearch, TakesItemsUpToItsLimit) {
  std::vector<int> items(kMostSearchedItems);
  items.back() = 1;
  EXPECT_EQ(search_permutations(items, 0, Counter()).found.found, items.size());
  items.push_back(0);
  EXPECT_THROW(search_permutations(items, 0, Counter()), Error);
}

}  // namespace
}  // namespace nqueens
