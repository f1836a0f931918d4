// Three things to do with a board that is too large to search.
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <span>

#include "nqueens/construct.hpp"
#include "nqueens/estimate.hpp"
#include "nqueens/sample.hpp"
#include "nqueens/verify.hpp"

int main() {
  const nqueens::Board board(100);

  const auto result = nqueens::estimate(board, {.error = 0.05, .seed = 1});
  if (result.estimate) {
    const double digits = std::ceil(result.estimate->ln_count / std::log(10));
    std::printf("The number of solutions of size 100 has %.0f digits.\n", digits);
  }

  const auto check = [&](nqueens::PlacementView solution) {
    std::printf("A random one is %s.\n", nqueens::verify(solution).valid() ? "valid" : "invalid");
    return true;
  };
  nqueens::sample(board, check, {.limit = 2, .seed = 1});

  nqueens::construct(1'000'000'000'000, [](std::span<const std::int64_t> columns) {
    std::printf("A solution of size 10^12 starts in columns");
    for (const long long column : columns.first(4)) std::printf(" %lld", column);
    std::printf(".\n");
    return false;
  });
}
