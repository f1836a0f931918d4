// The library's side of bench/tour.py: the shortest tour of the cities on standard input. Each row
// is a name, seconds and the tour.

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <numeric>
#include <vector>

#include "../examples/shortest_tour.hpp"
#include "nqueens/permute/rank.hpp"
#include "nqueens/permute/search.hpp"

namespace {

/// Prunes nothing, so that all of its gain comes from sharing prefixes.
struct EveryTour : ShortestTour {
  Path extend(Path path, int city) const { return walk(path, city); }
  void next_piece() = delete;
};

void visit_whole(ShortestTour& tour, const std::vector<int>& cities) {
  Path path;
  for (const int city : cities) path = tour.walk(path, city);
  tour.visit(path, cities);
}

[[gnu::noinline]] ShortestTour standard(std::vector<int> cities, ShortestTour tour) {
  do {
    visit_whole(tour, cities);
  } while (std::next_permutation(cities.begin(), cities.end()));
  return tour;
}

[[gnu::noinline]] ShortestTour slice(const std::vector<int>& cities, ShortestTour tour) {
  for (const auto& order : nqueens::permutation_slice(cities, 0, 1)) visit_whole(tour, order);
  return tour;
}

template <class Work>
void time(const char* name, Work work) {
  const auto start = std::chrono::steady_clock::now();
  const ShortestTour tour = work();
  const std::chrono::duration<double> seconds = std::chrono::steady_clock::now() - start;
  std::printf("%s,%f,%d", name, seconds.count(), tour.length);
  for (const int city : tour.order) std::printf(" %d", city);
  std::printf("\n");
}

}  // namespace

int main() {
  std::vector<City> cities;
  for (City city; std::scanf("%lf %lf", &city.x, &city.y) == 2;) cities.push_back(city);
  std::vector<int> others(cities.size() - 1);
  std::iota(others.begin(), others.end(), 1);
  const Distances distances = distances_between(cities);
  const ShortestTour start{&distances};
  const auto search = [&](auto tour, int threads) -> ShortestTour {
    return nqueens::search_permutations(others, Path{}, tour, {.threads = threads}).found;
  };
  time("standard", [&] { return standard(others, start); });
  time("slice", [&] { return slice(others, start); });
  time("one thread", [&] { return search(EveryTour{start}, 1); });
  time("two threads", [&] { return search(EveryTour{start}, 2); });
  time("pruned", [&] { return search(start, 1); });
}
