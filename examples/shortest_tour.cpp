// Finds the shortest round trip through some cities, by trying every order of them on every core.
// Reads each city's x and y from standard input. The trip starts and ends at the first.

#include "shortest_tour.hpp"

#include <cstdio>
#include <nqueens/permute/search.hpp>
#include <numeric>
#include <vector>

int main() {
  std::vector<City> cities;
  for (City city; std::scanf("%lf %lf", &city.x, &city.y) == 2;) cities.push_back(city);
  if (cities.empty() || cities.size() > kMostCities) {
    std::fprintf(stderr, "give from 1 to %zu cities\n", kMostCities);
    return 2;
  }
  std::vector<int> others(cities.size() - 1);
  std::iota(others.begin(), others.end(), 1);

  const Distances distances = distances_between(cities);
  const ShortestTour tour =
      nqueens::search_permutations(others, Path{}, ShortestTour{&distances}).found;
  std::printf("length %d: 0", tour.length);
  for (const int city : tour.order) std::printf(" %d", city);
  std::printf(" 0\n");
}
