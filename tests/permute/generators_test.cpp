#include <gtest/gtest.h>

#include <array>
#include <cctype>
#include <list>
#include <map>
#include <memory>
#include <random>
#include <ranges>

#include "nqueens/permute.hpp"
#include "permute/slow_arrangements.hpp"

namespace nqueens {
namespace {

using testing::collect;
using testing::slow_arrangements;
using testing::words_up_to;
using Words = std::vector<std::string>;

static_assert(std::ranges::input_range<decltype(permutations("ab"))>);
static_assert(std::ranges::input_range<decltype(heap_permutations(std::array{1, 2}))>);

std::string text_of(std::span<const char> letters) { return {letters.begin(), letters.end()}; }

std::vector<std::size_t> changed_places(const std::string& a, const std::string& b) {
  std::vector<std::size_t> places;
  for (std::size_t i = 0; i < a.size(); ++i) {
    if (a[i] != b[i]) places.push_back(i);
  }
  return places;
}

TEST(Generators, OrdersMatchTheTextbooks) {
  EXPECT_EQ(collect(permutations("312")), (Words{"123", "132", "213", "231", "312", "321"}));
  EXPECT_EQ(collect(permutations_from("231")), (Words{"231", "312", "321"}));
  EXPECT_EQ(collect(swap_order_permutations("123")),
            (Words{"123", "132", "213", "231", "321", "312"}));
  EXPECT_EQ(collect(heap_permutations("123")), (Words{"123", "213", "312", "132", "231", "321"}));
  EXPECT_EQ(collect(plain_changes("123")), (Words{"123", "132", "312", "321", "231", "213"}));
  EXPECT_EQ(collect(heap_permutations("ABCD")).back(), "BCDA");
  EXPECT_EQ(collect(plain_changes("1234"))[4], "4132");
}

TEST(Generators, ArrangementsStartAnywhere) {
  for (const std::string& word : words_up_to(5)) {
    for (std::size_t length = 0; length <= word.size() + 1; ++length) {
      Words expected = slow_arrangements(word, length);
      std::erase_if(expected, [&](const auto& each) { return each < word.substr(0, length); });
      EXPECT_EQ(collect(arrangements_from(word, length)), expected);
    }
  }
}

TEST(Generators, ArrangementsInSwapOrderAreTheStartsOfItsPermutations) {
  const std::string word = "dbeac";
  for (std::size_t length = 0; length <= word.size(); ++length) {
    Words expected = collect(swap_order_permutations(word));
    for (std::string& each : expected) each.resize(length);
    expected.erase(std::unique(expected.begin(), expected.end()), expected.end());
    EXPECT_EQ(collect(swap_order_arrangements(word, length)), expected);
  }
  EXPECT_EQ(collect(swap_order_arrangements(word, word.size() + 1)), Words());
}

TEST(Generators, PositionalOrdersYieldEveryPermutationOnceFromTheInput) {
  for (std::size_t size = 0; size <= 7; ++size) {
    const std::string word = std::string("dbgacfe").substr(0, size);
    for (Words all : {collect(swap_order_permutations(word)), collect(heap_permutations(word)),
                      collect(plain_changes(word))}) {
      EXPECT_EQ(all.front(), word);
      std::sort(all.begin(), all.end());
      EXPECT_EQ(all, slow_arrangements(word, size));
    }
  }
  EXPECT_EQ(collect(plain_changes("aaa")), Words(6, "aaa"));
}

TEST(Generators, HeapSwapsTwoItemsAndPlainChangesTwoNeighbors) {
  const Words heap = collect(heap_permutations("abcdef"));
  const Words plain = collect(plain_changes("abcdef"));
  for (std::size_t i = 1; i < 720; ++i) {
    EXPECT_EQ(changed_places(heap.at(i - 1), heap.at(i)).size(), 2);
    const auto places = changed_places(plain.at(i - 1), plain.at(i));
    EXPECT_EQ(places, (std::vector{places.at(0), places.at(0) + 1}));
  }
}

TEST(Generators, SwapOrderRangeAgreesWithTheRecursion) {
  std::string word = "cabeda";
  Words visited;
  visit_in_swap_order(std::span(word), [&](std::span<const char> prefix) {
    if (prefix.size() == word.size()) visited.push_back(text_of(prefix));
    return Visit::proceed;
  });
  EXPECT_EQ(collect(swap_order_permutations(word)), visited);
}

TEST(Generators, EveryLexicographicFormYieldsTheDistinctPermutations) {
  for (std::string word : words_up_to(7)) {
    const Words expected = slow_arrangements(word, word.size());
    EXPECT_EQ(collect(permutations(word)), expected);
    Words visited;
    EXPECT_TRUE(for_each_permutation(word, [&](auto each) { visited.push_back(text_of(each)); }));
    EXPECT_EQ(visited, expected);
  }
}

TEST(Generators, ArrangementsAndPrefixesAreTheDistinctStartsOfPermutations) {
  for (std::string word : words_up_to(7)) {
    std::map<std::size_t, Words> prefixes;
    visit_in_lexicographic_order(word, [&](auto prefix) {
      prefixes[prefix.size()].push_back(text_of(prefix));
      return Visit::proceed;
    });
    for (std::size_t length = 0; length <= word.size() + 1; ++length) {
      const Words expected = slow_arrangements(word, length);
      EXPECT_EQ(collect(arrangements(word, length)), expected);
      EXPECT_EQ(prefixes[length], expected);
    }
  }
}

TEST(Generators, NextAndPreviousWalkTheOrderAndStayAtItsEnds) {
  for (std::string word : words_up_to(6)) {
    for (std::size_t length = 0; length <= word.size(); ++length) {
      const Words expected = slow_arrangements(word, length);
      std::sort(word.begin(), word.end());
      for (std::size_t i = 0; i < expected.size(); ++i) {
        ASSERT_EQ(word.substr(0, length), expected[i]);
        ASSERT_EQ(next_arrangement(word, length), i + 1 < expected.size());
      }
      for (std::size_t i = expected.size(); i-- > 0;) {
        ASSERT_EQ(word.substr(0, length), expected[i]);
        ASSERT_EQ(previous_arrangement(word, length), i > 0);
      }
    }
  }
}

TEST(Generators, SkipLeavesOutExactlyThePermutationsWithThatPrefix) {
  std::string word = "aabcc";
  Words expected = slow_arrangements(word, 5);
  std::erase_if(expected, [](auto& each) { return each[0] == 'b' || each.starts_with("ac"); });
  Words visited;
  EXPECT_TRUE(visit_in_lexicographic_order(word, [&](auto prefix) {
    if (prefix.size() == 5) visited.push_back(text_of(prefix));
    return text_of(prefix) == "b" || text_of(prefix) == "ac" ? Visit::skip : Visit::proceed;
  }));
  EXPECT_EQ(visited, expected);
}

TEST(Generators, StopEndsAWalkAtOnce) {
  for (int last = 1; last <= 30; ++last) {
    int calls = 0;
    const auto visit = [&](auto) { return ++calls == last ? Visit::stop : Visit::proceed; };
    EXPECT_FALSE(for_each_permutation(std::string("abcde"), visit));
    EXPECT_EQ(std::exchange(calls, 0), last);
    EXPECT_FALSE(visit_in_lexicographic_order(std::string("abcde"), visit));
    EXPECT_EQ(calls, last);
  }
}

TEST(Generators, TheComparatorSetsTheOrderAndWhatRepeats) {
  EXPECT_EQ(collect(arrangements("abb", 2, std::greater<>())), (Words{"bb", "ba", "ab"}));
  const auto fold = [](char letter) { return std::tolower(letter); };
  const auto range = permutations("aAb", [&fold](char a, char b) { return fold(a) < fold(b); });
  static_assert(std::ranges::input_range<decltype(range)>);
  EXPECT_EQ(collect(range).size(), 3);
}

TEST(Generators, ResultsFromAViewOwnTheirItems) {
  std::array items{2, 1};
  const std::vector<std::vector<int>> expected = {{1, 2}, {2, 1}};
  EXPECT_EQ(collect(permutations(std::span(items))), expected);
  EXPECT_EQ(collect(permutations(std::list{2, 1})), expected);
  EXPECT_EQ(items, (std::array{2, 1}));
}

TEST(Generators, StepsReuseTheStorageOfTheResultAndOfItsItems) {
  const Words items = {std::string(40, 'a'), std::string(50, 'b'), std::string(60, 'c')};
  std::set<const void*> buffers;
  for (const Words& each : arrangements(items, 2)) {
    buffers.insert({each.data(), each[0].data(), each[1].data()});
  }
  EXPECT_EQ(buffers.size(), 1 + items.size());
}

TEST(Generators, VisitorsTakeItemsThatCannotBeCopied) {
  std::array<std::unique_ptr<int>, 5> items;
  for (auto& item : items) item = std::make_unique<int>();
  int calls = 0;
  for_each_permutation(items, [&](auto) { ++calls; });
  EXPECT_EQ(calls, 120);
}

TEST(Generators, RandomPermutationsAreUniform) {
  std::mt19937 generator(1);
  std::map<std::string, int> tally;
  for (int i = 0; i < 12'000; ++i) ++tally[random_permutation("aabc", generator)];
  for (const auto& word : slow_arrangements(std::string("aabc"), 4))
    EXPECT_NEAR(tally[word], 1000, 130);
}

}  // namespace
}  // namespace nqueens
