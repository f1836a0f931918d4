// Solves N-queens as a search over permutations of the columns, with and without pruning.
// Reads the sizes from standard input.

#include <cstdio>
#include <cstdlib>
#include <nqueens/permute.hpp>
#include <numeric>
#include <span>
#include <vector>

namespace {

bool last_queen_is_attacked(std::span<const int> columns) {
  for (std::size_t rows_up = 1; rows_up < columns.size(); ++rows_up) {
    const int columns_apart = std::abs(columns.back() - columns[columns.size() - 1 - rows_up]);
    if (columns_apart == static_cast<int>(rows_up)) return true;
  }
  return false;
}

bool is_solution(std::span<const int> columns) {
  for (std::size_t rows = 1; rows <= columns.size(); ++rows) {
    if (last_queen_is_attacked(columns.first(rows))) return false;
  }
  return true;
}

}  // namespace

int main() {
  for (std::size_t size = 0; std::scanf("%zu", &size) == 1;) {
    std::vector<int> columns(size);
    std::iota(columns.begin(), columns.end(), 0);

    int permutations = 0;
    int filtered = 0;
    for (const auto& permutation : nqueens::permutations(columns)) {
      ++permutations;
      if (is_solution(permutation)) ++filtered;
    }

    int prefixes = 0;
    int pruned = 0;
    nqueens::visit_in_lexicographic_order(columns, [&](std::span<const int> prefix) {
      ++prefixes;
      if (last_queen_is_attacked(prefix)) return nqueens::Visit::skip;
      if (prefix.size() == size) ++pruned;
      return nqueens::Visit::proceed;
    });

    std::printf("n = %zu: filtering finds %d in %d permutations, pruning finds %d in %d prefixes\n",
                size, filtered, permutations, pruned, prefixes);
  }
}
