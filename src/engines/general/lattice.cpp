#include "engines/general/lattice.hpp"

#include <algorithm>
#include <numeric>

#include "model/turn.hpp"
#include "support/memory.hpp"

namespace nqueens::detail::general {
namespace {

struct Progression {
  std::int64_t size;
  std::int64_t step;
  Square through;

  int column(int row) const {
    return static_cast<int>((through.column + step * (size + row - through.row)) % size);
  }
  bool has(Square square) const { return column(square.row) == square.column; }
};

bool is_safe(const Progression& lattice, variants::Piece piece) {
  const auto [size, step, through] = lattice;
  if (std::gcd(step - 1, size) * std::gcd(step, size) * std::gcd(step + 1, size) != 1) return false;
  const auto moves_by = [size = size](std::int64_t columns, std::int64_t leap) {
    return (columns - leap) % size == 0 || (columns + leap) % size == 0;
  };
  return piece == variants::Piece::queen || !(moves_by(step, 2) || moves_by(2 * step, 1));
}

/// The problem's orbits must be whole.
bool suits(const Progression& lattice, const variants::Problem& problem) {
  // A turn takes a lattice to a lattice, and two squares of neighboring rows fix one.
  const Turn turn(problem);
  for (int row = 0; row < std::min<std::int64_t>(2, lattice.size); ++row) {
    if (!lattice.has(turn({row, lattice.column(row)}))) return false;
  }
  const auto on_lattice = [&](Square square) { return lattice.has(square); };
  if (!std::all_of(problem.queens().begin(), problem.queens().end(), on_lattice)) return false;
  std::int64_t spare = lattice.size - problem.queens_to_place();
  return std::none_of(problem.blocked().begin(), problem.blocked().end(),
                      [&](Square square) { return on_lattice(square) && --spare < 0; });
}

/// The given queens, and as many more of the lattice's as are needed.
Placement queens_of(const Progression& lattice, const variants::Problem& problem,
                    Monitor& monitor) {
  constexpr int kRowsPerCheck = 1 << 20;
  const Turn turn(problem);
  Placement placement = make_large(lattice.size, monitor, variants::no_queen);
  for (const Square queen : problem.queens()) placement[queen.row] = queen.column;
  std::int64_t left = problem.queens_to_place() - std::ssize(problem.queens());
  for (int row = 0; left > 0; ++row) {
    if (row % kRowsPerCheck == 0) monitor.throw_if_stopped();
    Square queen{row, lattice.column(row)};
    if (std::binary_search(problem.blocked().begin(), problem.blocked().end(), queen)) continue;
    for (; placement[queen.row] == variants::no_queen; queen = turn(queen), --left) {
      placement[queen.row] = queen.column;
    }
  }
  return placement;
}

}  // namespace

std::optional<Placement> lattice_solution(const variants::Problem& problem, Random* random,
                                          Monitor& monitor) {
  constexpr int kShiftsPerStep = 16;
  const int size = problem.shape().rows;
  if (!problem.shape().is_square() || problem.rules().regions || std::gcd(size, 6) != 1) return {};
  const variants::Problem whole = with_whole_orbits(problem);
  if (std::ssize(whole.queens()) > whole.queens_to_place()) return {};
  for (const Square queen : whole.queens()) {
    if (std::binary_search(whole.blocked().begin(), whole.blocked().end(), queen)) return {};
  }
  // A lattice that a turn keeps goes through the center.
  std::optional<Square> fixed = Turn(problem).center();
  if (!whole.queens().empty()) fixed = whole.queens().front();
  const auto draw = [&] { return random != nullptr ? static_cast<int>(random->below(size)) : 0; };
  const std::int64_t first_step = draw();
  for (int tried = 0; tried < size && !monitor.should_stop(); ++tried) {
    Progression lattice{size, (first_step + tried) % size, fixed.value_or(Square{0, draw()})};
    if (!is_safe(lattice, problem.rules().piece)) continue;
    for (int shift = 0; shift < (fixed ? 1 : kShiftsPerStep); ++shift) {
      if (suits(lattice, whole)) return queens_of(lattice, whole, monitor);
      lattice.through.column = (lattice.through.column + 1) % size;
    }
  }
  return {};
}

}  // namespace nqueens::detail::general
