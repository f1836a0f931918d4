#pragma once

#include <array>
#include <climits>
#include <cmath>
#include <cstddef>
#include <optional>
#include <span>
#include <utility>
#include <vector>

constexpr std::size_t kMostCities = 16;

struct City {
  double x = 0;
  double y = 0;
};

using Distances = std::array<std::array<int, kMostCities>, kMostCities>;

inline Distances distances_between(const std::vector<City>& cities) {
  Distances distances{};
  for (std::size_t from = 0; from < cities.size(); ++from) {
    for (std::size_t to = 0; to < cities.size(); ++to) {
      distances[from][to] = static_cast<int>(
          std::lround(std::hypot(cities[from].x - cities[to].x, cities[from].y - cities[to].y)));
    }
  }
  return distances;
}

/// The state of a prefix: the way from city 0 through its cities.
struct Path {
  int last_city = 0;
  int length = 0;
};

struct ShortestTour {
  const Distances* distances = nullptr;
  int length = INT_MAX;
  std::vector<int> order{};

  Path walk(Path path, int city) const {
    return {city, path.length + (*distances)[path.last_city][city]};
  }

  std::optional<Path> extend(Path path, int city) const {
    const Path longer = walk(path, city);
    if (longer.length >= length) return std::nullopt;  // no tour that starts so can be shorter
    return longer;
  }

  void visit(Path path, std::span<const int> cities) {
    const int whole = walk(path, 0).length;
    if (whole >= length) return;
    length = whole;
    order.assign(cities.begin(), cities.end());
  }

  void merge(ShortestTour later) {
    if (later.length < length) *this = std::move(later);
  }

  /// Lets later pieces of the work prune by the best tour so far.
  ShortestTour next_piece() const { return {distances, length}; }
};
