#include "model/borders.hpp"

#include <algorithm>
#include <numeric>

namespace nqueens::detail {

std::vector<Edge> edges_of(int size) {
  std::vector<Edge> edges;
  for (const int down : {0, 1}) {
    for (int row = 0; row + down < size; ++row) {
      for (int column = 0; column + 1 - down < size; ++column)
        edges.push_back({{row, column}, {row + down, column + 1 - down}});
    }
  }
  return edges;
}

std::vector<int> pieces_within(int size, const std::function<bool(Square, Square)>& is_border) {
  // Each square points to an earlier one of its piece, or to itself if it is the first.
  std::vector<int> earlier(size * size);
  std::iota(earlier.begin(), earlier.end(), 0);
  const auto first_of = [&](Square square) {
    int number = square.row * size + square.column;
    while (earlier[number] != number) number = earlier[number] = earlier[earlier[number]];
    return number;
  };
  for (const auto& [one, other] : edges_of(size)) {
    if (is_border(one, other)) continue;
    const auto [low, high] = std::minmax({first_of(one), first_of(other)});
    earlier[high] = low;
  }
  std::vector<int> pieces(earlier.size());
  for (int square = 0, met = 0; square < size * size; ++square)
    pieces[square] = earlier[square] == square ? met++ : pieces[earlier[square]];
  return pieces;
}

}  // namespace nqueens::detail
