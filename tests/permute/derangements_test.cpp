#include "nqueens/permute/derangements.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <numeric>

#include "nqueens/error.hpp"
#include "support/random.hpp"

namespace nqueens {
namespace {

TEST(Derangements, AreThePermutationsThatChangeEveryPlace) {
  detail::Random random(1);
  for (int trial = 0; trial < 300; ++trial) {
    std::vector<int> items(trial % 8);
    for (int& item : items) item = 3 * static_cast<int>(random.below(1 + trial % 7)) - 4;
    std::vector<std::vector<int>> expected;
    std::vector<int> each = items;
    std::ranges::sort(each);
    do {
      if (std::ranges::equal(each, items, std::not_equal_to())) expected.push_back(each);
    } while (std::ranges::next_permutation(each).found);

    Derangements derangements(items);
    std::vector<std::vector<int>> listed;
    while (const auto next = derangements.next()) listed.emplace_back(next->begin(), next->end());
    EXPECT_EQ(listed, expected);
    EXPECT_EQ(count_derangements(items), expected.size());
  }
}

TEST(Derangements, OfManyDistinctItemsFollowEulersRecurrence) {
  Integer expected = 1;
  for (int size = 1; size <= 300; ++size) expected = size * expected + (size % 2 == 0 ? 1 : -1);
  std::vector<int> items(300);
  std::iota(items.begin(), items.end(), 0);
  EXPECT_EQ(count_derangements(items), expected);
  EXPECT_THROW(Derangements(std::vector<int>(kMostDerangedItems + 1)), Error);
}

}  // namespace
}  // namespace nqueens
