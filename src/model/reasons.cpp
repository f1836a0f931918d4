#include <fmt/format.h>

#include "model/square_names.hpp"
#include "nqueens/verify.hpp"

namespace nqueens {

std::string reason_for(const Verdict& verdict, const variants::Problem& position,
                       Coordinates coordinates) {
  const bool chess = coordinates == Coordinates::chess;
  const variants::Rules& rules = position.rules();
  const variants::Shape shape = position.shape();
  const detail::SquareNames names(shape.rows, coordinates);
  const std::string_view piece = detail::piece_name(rules);
  const auto too_full = [&](const std::string& line) {
    return fmt::format("{} has more than {} stars", line, rules.stars);
  };
  const auto both = [&](std::string_view what_they_do) {
    return fmt::format("the {}s at {} and {} {}", piece, names.square(verdict.first),
                       names.square(verdict.second), what_they_do);
  };
  switch (verdict.fault) {
    case Fault::none:
      return "";
    case Fault::same_row:
      if (rules.stars > 1) return too_full(names.row(verdict.first.row));
      return both(chess ? "share a rank" : "share a row");
    case Fault::same_column:
      if (rules.stars > 1) return too_full(names.column(verdict.first.column));
      return both(chess ? "share a file" : "share a column");
    case Fault::same_diagonal:
      return both(rules.torus ? "share a diagonal of the torus" : "share a diagonal");
    case Fault::knight_move:
      return both("are a knight's move apart");
    case Fault::touching:
      return both("touch");
    case Fault::same_region: {
      const std::string region =
          rules.regions ? "region " + rules.regions->label(rules.regions->region_of(verdict.first))
                        : "a region";
      return rules.stars > 1 ? too_full(region) : both("share " + region);
    }
    case Fault::empty_row:
      if (rules.stars > 1)
        return fmt::format("{} has fewer than {} stars", names.row(verdict.first.row), rules.stars);
      return names.row(verdict.first.row) + " is empty";
    case Fault::wrong_number:
      return fmt::format("it has {} queen{}, not {}", position.queens().size(),
                         position.queens().size() == 1 ? "" : "s", position.queens_to_place());
    case Fault::not_symmetric:
      return fmt::format("a {} turn takes the queen at {} to {}, which has none",
                         name(rules.symmetry), names.square(verdict.first),
                         names.square(verdict.second));
    case Fault::on_blocked:
      return fmt::format("the {} at {} is on a blocked square", piece, names.square(verdict.first));
    case Fault::given_missing:
      return fmt::format("the given {} at {} is missing", piece, names.square(verdict.first));
    case Fault::wrong_size:
      break;
  }
  return shape.rows == 0 || shape.columns == 0
             ? "a board of size 0 has no solution"
             : fmt::format("its size, {}, is not the board's", name(shape));
}

std::string describe(const Verdict& verdict, const variants::Problem& position,
                     Coordinates coordinates) {
  return verdict.valid() ? "valid" : "invalid: " + reason_for(verdict, position, coordinates);
}

std::string reason_for(const Verdict& verdict, int size, Coordinates coordinates) {
  return reason_for(verdict, variants::Problem(size), coordinates);
}

std::string describe(const Verdict& verdict, int size, Coordinates coordinates) {
  return describe(verdict, variants::Problem(size), coordinates);
}

}  // namespace nqueens
