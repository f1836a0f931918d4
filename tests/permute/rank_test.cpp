#include "nqueens/permute/rank.hpp"

#include <gtest/gtest.h>

#include <cctype>
#include <map>
#include <numeric>

#include "nqueens/error.hpp"
#include "permute/slow_arrangements.hpp"
#include "support/random.hpp"

namespace nqueens {
namespace {

using testing::collect;
using testing::slow_arrangements;
using testing::words_up_to;

std::vector<int> random_codes(int size, int kinds, detail::Random& random) {
  std::vector<int> codes(size);
  for (int i = 0; i < size; ++i) codes[i] = i % kinds * 3 - 50;
  random.shuffle(codes);
  return codes;
}

TEST(Ranks, CountRankAndUnrankAgreeWithTheSortedList) {
  for (const std::string& word : words_up_to(6)) {
    const std::vector<int> codes(word.begin(), word.end());
    for (std::size_t length = 0; length <= word.size() + 1; ++length) {
      const auto all = slow_arrangements(codes, length);
      const Ranking ranking(codes, length);
      ASSERT_EQ(*ranking.count(), all.size());
      for (std::size_t place = 0; place < all.size(); ++place) {
        ASSERT_EQ(*ranking.rank(all[place]), place);
        ASSERT_EQ(*ranking.unrank(place), all[place]);
      }
      EXPECT_THROW(ranking.unrank(all.size()), Error);
    }
  }
}

TEST(Ranks, UnrankInvertsRankAndAgreesWithNextOnRandomItems) {
  detail::Random random(1);
  for (int round = 0; round < 200; ++round) {
    const int size = 1 + static_cast<int>(random.below(round % 20 == 0 ? 3000 : 60));
    auto items = random_codes(size, 1 + static_cast<int>(random.below(size * 2)), random);
    const std::size_t length = size > 60 ? size : random.below(size + 1);
    const auto start = [&] { return std::vector(items.begin(), items.begin() + length); };
    const Integer rank = rank_permutation(items, length);
    ASSERT_EQ(unrank_permutation(items, rank, length), start());
    if (next_arrangement(items, length)) {
      ASSERT_EQ(unrank_permutation(items, rank + 1, length), start());
    }
    std::sort(items.rbegin(), items.rend());
    ASSERT_EQ(rank_permutation(items, length) + 1, count_permutations(items, length));
  }
}

TEST(Ranks, MatchPublishedValues) {
  EXPECT_EQ(count_permutations("mississippi"), 34650);
  EXPECT_EQ(count_permutations("mississippi", 4), 176);
  EXPECT_EQ(rank_permutation("BOOKKEEPER"), 10742);
  EXPECT_EQ(unrank_permutation("0123456789", 999'999), "2783915460");  // Project Euler 24
  EXPECT_EQ(rank_permutation("zyxwvutsrqponmlkjihgfedcba") + 1,
            Integer("403291461126605635584000000"));
}

TEST(Ranks, FollowTheComparatorAndKeepItemsThatCompareAlike) {
  EXPECT_EQ(rank_permutation("cba", kAllItems, std::greater<>()), 0);
  const auto caseless = [](char a, char b) { return std::tolower(a) < std::tolower(b); };
  EXPECT_EQ(unrank_permutation("aAb", 2, kAllItems, caseless), "baA");
}

TEST(Ranks, SlicesAreNearEqualAndJoinToTheWhole) {
  for (const std::string& word : words_up_to(5)) {
    for (std::size_t length = 0; length <= word.size() + 1; ++length) {
      const auto all = slow_arrangements(word, length);
      for (const std::size_t parts : {1, 2, 7}) {
        std::vector<std::string> joined;
        for (std::size_t part = 0; part < parts; ++part) {
          const auto slice = collect(permutation_slice(word, part, parts, length));
          EXPECT_LE(slice.size() - all.size() / parts, 1);
          joined.insert(joined.end(), slice.begin(), slice.end());
        }
        EXPECT_EQ(joined, all);
      }
    }
  }
}

TEST(Ranks, DrawsAreUniformOverDistinctArrangements) {
  for (const std::string word : {"abcd", "aabc", "aaaaaabc"}) {
    const std::vector<int> codes(word.begin(), word.end());
    for (const std::size_t length : {2, 3, 4}) {
      const auto all = slow_arrangements(codes, length);
      RandomArrangements draws(codes, length, 1);
      std::map<std::vector<int>, int> tally;
      for (std::size_t i = 0; i < 1000 * all.size(); ++i) ++tally[collect(*draws.draw())];
      for (const auto& each : all) EXPECT_NEAR(tally[each], 1000, 140) << word << length;
    }
  }
  EXPECT_EQ(random_arrangement("aaaa", 2, 1), "aa");
}

TEST(Ranks, BadArgumentsAndSizesPastTheLimitsThrow) {
  const Ranking ranking({5, 5, 7}, 2);
  EXPECT_THROW(ranking.unrank(-1), Error);
  for (const std::vector<int>& stranger : {std::vector{7, 7}, {5, 6}, {5, 8}, {5}}) {
    EXPECT_THROW(ranking.rank(stranger), Error);
  }
  EXPECT_THROW(permutation_slice("abc", 2, 2), Error);
  EXPECT_THROW(random_arrangement("abc", 4, 1), Error);
  EXPECT_THROW(Ranking(std::vector<int>(kMostPermutedItems + 1)), Error);

  const std::vector<int> zeros(20'000);
  EXPECT_EQ(*Ranking(zeros, 10'000).count(), 1);
  EXPECT_THROW(Ranking(zeros, 10'001).count(), Error);
  EXPECT_EQ(*Ranking(zeros, 1'000).unrank(0), std::vector<int>(1'000));
  EXPECT_THROW(Ranking(zeros, 1'001).unrank(0), Error);
  EXPECT_THROW(RandomArrangements(zeros, 1'001, 1), Error);
}

TEST(Ranks, AStoppedCallGivesNoNumber) {
  const Control late{.deadline = std::chrono::steady_clock::now()};
  detail::Random random(1);
  const auto codes = random_codes(1000, 30, random);
  for (const std::size_t length : {100, 1000}) {
    const Ranking ranking(codes, length);
    EXPECT_FALSE(ranking.count(late));
    EXPECT_FALSE(ranking.rank(std::span(codes).first(length), late));
    EXPECT_FALSE(ranking.unrank(5, late));
  }
}

}  // namespace
}  // namespace nqueens
