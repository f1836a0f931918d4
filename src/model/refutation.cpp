#include "model/refutation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "model/turn.hpp"

namespace nqueens::detail {

std::optional<std::string> refutation_of(const variants::Problem& problem) {
  const variants::Shape shape = problem.shape();
  const int side = std::min(shape.rows, shape.columns);
  const std::int64_t queens = problem.queens_to_place();
  if (side == 0) return "a board of size 0 has no solution";
  // Two rows side by side hold their stars in as many blocks. If the last block is cut short, every
  // second column stays empty.
  const int stars = problem.rules().stars;
  if (stars > 1 && side < 4 * stars)
    return fmt::format("{} stars in each line need size {} or more", stars, 4 * stars);
  if (queens > std::int64_t{side} * stars) {
    return fmt::format("a board of size {} has room for at most {}, not {} queens", name(shape),
                       side, queens);
  }
  if (std::ssize(problem.queens()) > queens) {
    return fmt::format("more queens are given than the {} to place", queens);
  }
  if (problem.rules().torus && queens == side && std::gcd(side, 6) != 1) {
    return fmt::format(
        "by Polya's theorem, a torus of size {0} holds no {0} queens, since {1} "
        "divides {0}",
        side, side % 2 == 0 ? 2 : 3);
  }
  const Turn turn(problem);
  if (queens % turn.order() > (turn.center() ? 1 : 0)) {
    return fmt::format("a {} turn puts the queens in sets of {}{}, and {} cannot be made of those",
                       name(problem.rules().symmetry), turn.order(),
                       turn.center() ? ", but for one in the center" : "", queens);
  }
  return std::nullopt;
}

}  // namespace nqueens::detail
