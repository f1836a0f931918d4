// The library's side of bench/permute.py. Each row is a name, seconds and a checksum.

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <numeric>
#include <span>
#include <string>
#include <vector>

#include "nqueens/permute.hpp"
#include "nqueens/permute/rank.hpp"
#include "support/random.hpp"

namespace {

constexpr int kItems = 12;

/// Depends on the order of the results. The barrier makes every item of each one reach memory.
struct Checksum {
  std::uint64_t sum = 0;
  std::uint64_t sum_of_sums = 0;

  void add(std::span<const int> items) {
    asm volatile("" : : "m"(*reinterpret_cast<const int(*)[kItems]>(items.data())));
    sum += items.back();
    sum_of_sums += sum;
  }
};

[[gnu::noinline]] std::uint64_t standard(std::vector<int> items) {
  Checksum checksum;
  const std::span<int> all(items);
  do {
    checksum.add(all);
  } while (std::next_permutation(all.begin(), all.end()));
  return checksum.sum_of_sums;
}

[[gnu::noinline]] std::uint64_t visitor(std::vector<int> items) {
  Checksum checksum;
  nqueens::for_each_permutation(items, [&](std::span<const int> each) { checksum.add(each); });
  return checksum.sum_of_sums;
}

[[gnu::noinline]] std::uint64_t range(const std::vector<int>& items) {
  Checksum checksum;
  for (const auto& each : nqueens::permutations(items)) checksum.add(each);
  return checksum.sum_of_sums;
}

/// 1 if unranking brings the items back, and their rank is below the count.
std::uint64_t round_trip(const std::vector<int>& items) {
  const nqueens::Integer rank = nqueens::rank_permutation(items);
  return rank < nqueens::count_permutations(items) &&
         nqueens::unrank_permutation(items, rank) == items;
}

std::uint64_t round_trip_of_300(const std::vector<int>& items) {
  constexpr std::size_t kLength = 300;
  const nqueens::Integer rank = nqueens::rank_permutation(items, kLength);
  return rank < nqueens::count_permutations(items, kLength) &&
         nqueens::unrank_permutation(items, rank, kLength) ==
             std::vector(items.begin(), items.begin() + kLength);
}

template <class Work>
void time(const std::string& name, Work work, const std::vector<int>& items) {
  const auto start = std::chrono::steady_clock::now();
  const std::uint64_t checksum = work(items);
  const std::chrono::duration<double> seconds = std::chrono::steady_clock::now() - start;
  std::printf("%s,%f,%s\n", name.c_str(), seconds.count(), std::to_string(checksum).c_str());
}

std::vector<int> shuffled(int size, int kinds) {
  std::vector<int> items(size);
  for (int i = 0; i < size; ++i) items[i] = i % kinds;
  nqueens::detail::Random(1).shuffle(items);
  return items;
}

}  // namespace

int main() {
  std::vector<int> twelve(kItems);
  std::iota(twelve.begin(), twelve.end(), 0);
  time("standard", standard, twelve);
  time("visitor", visitor, twelve);
  time("range", range, twelve);
  time("10000 distinct items", round_trip, shuffled(10'000, 10'000));
  time("10000 items of 26 kinds", round_trip, shuffled(10'000, 26));
  time("300 of 10000 of 100 kinds", round_trip_of_300, shuffled(10'000, 100));
  time("1000000 distinct items", round_trip, shuffled(1'000'000, 1'000'000));
}
