#include "engines/general/model.hpp"

#include <cassert>
#include <utility>

#include "model/refutation.hpp"
#include "model/turn.hpp"

namespace nqueens::detail::general {

Model::Model(const variants::Problem& problem)
    : problem_(with_whole_orbits(problem)),
      lines_(rule_lines(problem)),
      orbit_size_(Turn(problem).order()),
      turned_(shape().rows * shape().columns) {
  assert(holds(shape()) && !refutation_of(problem));
  const Turn turn(problem);
  SquareSet free(squares());
  for (int square = 0; square < squares(); ++square) {
    turned_[square] = number_of(turn(square_numbered(square, shape())), shape());
    free.add(square);
  }
  for (const Square square : problem_.blocked()) free.remove(number_of(square, shape()));
  find_attacks();
  if (problem.rules().stars > 1) star_layout_.emplace(problem);
  start_ = place_given_queens(std::move(free));
  if (start_ && orbit_size_ > 1) join_orbits(start_->free);
}

void Model::find_attacks() {
  attacks_.assign(squares(), SquareSet(squares()));
  for (const RuleLine& line : lines_) {
    if (line.holds > 1) continue;
    SquareSet on_line(squares());
    for (const int square : line.squares) on_line.add(square);
    for (const int square : line.squares) attacks_[square].add(on_line);
  }
}

std::optional<Position> Model::place_given_queens(SquareSet free) const {
  SquareSet placed(star_layout_ ? squares() : 0);
  for (const Square queen : problem_.queens()) {
    const int square = number_of(queen, shape());
    if (!free.has(square)) return std::nullopt;
    free.assign_difference(free, attacks_[square]);
    if (star_layout_) placed.add(square);
  }
  const auto left = static_cast<int>(problem_.queens_to_place() - std::ssize(problem_.queens()));
  return left < 0 ? std::nullopt
                  : std::optional(Position{std::move(free), left, std::move(placed)});
}

/// Takes away the orbits whose own queens attack each other, and lets the others attack as one.
void Model::join_orbits(SquareSet& free) {
  free.for_each([&](int square) {
    for (int image = turned_[square]; image != square; image = turned_[image]) {
      if (attacks_[square].has(image)) free.remove(square);
    }
  });
  free.for_each([&](int square) {
    for (int image = turned_[square]; image != square; image = turned_[image]) {
      attacks_[square].add(attacks_[image]);
    }
  });
}

}  // namespace nqueens::detail::general
