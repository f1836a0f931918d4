#pragma once

#include <algorithm>
#include <cstdlib>
#include <string>
#include <vector>

#include "nqueens/variants.hpp"
#include "support/random.hpp"

namespace nqueens::testing {

/// By making every move of the piece, one step at a time.
inline bool attacks(Square from, Square to, const variants::Problem& problem) {
  const variants::Rules& rules = problem.rules();
  const int side = std::max(problem.shape().rows, problem.shape().columns);
  const auto reaches = [&](int down, int across) {
    const int rows_off = from.row + down - to.row;
    const int columns_off = from.column + across - to.column;
    return rules.torus ? rows_off % side == 0 && columns_off % side == 0
                       : rows_off == 0 && columns_off == 0;
  };
  if (rules.regions && rules.regions->region_of(from) == rules.regions->region_of(to)) return true;
  for (int step = -side; step <= side; ++step) {
    if (reaches(step, 0) || reaches(0, step)) return true;
    if (rules.regions && std::abs(step) > 1) continue;
    if (reaches(step, step) || reaches(step, -step)) return true;
  }
  for (const int one : {-1, 1}) {
    for (const int two : {-2, 2}) {
      if (rules.piece == variants::Piece::amazon && (reaches(one, two) || reaches(two, one)))
        return true;
    }
  }
  return false;
}

/// Every solution in lexicographic order, by trying each column, and then none, in each row.
inline std::vector<Placement> brute_force(const variants::Problem& problem) {
  const int rows = problem.shape().rows;
  const int columns = problem.shape().columns;
  const variants::Symmetry symmetry = problem.rules().symmetry;
  std::vector<std::string> attacked(rows * columns);
  for (int from = 0; from < rows * columns; ++from) {
    for (int to = 0; to < rows * columns; ++to) {
      attacked[from] +=
          static_cast<char>(to > from && attacks({from / columns, from % columns},
                                                 {to / columns, to % columns}, problem));
    }
  }
  std::vector<Placement> solutions;
  Placement placement(rows, variants::no_queen);
  std::vector<Square> queens;
  const auto occupied = [&](Square square) { return placement[square.row] == square.column; };
  const auto has_image = [&](Square queen) {
    return symmetry == variants::Symmetry::none ||
           occupied(symmetry == variants::Symmetry::half
                        ? Square{rows - 1 - queen.row, columns - 1 - queen.column}
                        : Square{columns - 1 - queen.column, queen.row});
  };
  const auto fill = [&](const auto& self, int row) -> void {
    const std::int64_t left = problem.queens_to_place() - std::ssize(queens);
    if (left > rows - row) return;
    if (row == rows) {
      if (rows * columns > 0 &&
          std::all_of(problem.queens().begin(), problem.queens().end(), occupied) &&
          std::none_of(problem.blocked().begin(), problem.blocked().end(), occupied) &&
          std::all_of(queens.begin(), queens.end(), has_image)) {
        solutions.push_back(placement);
      }
      return;
    }
    for (int column = 0; column < columns && left > 0; ++column) {
      const auto attacks_it = [&](Square queen) {
        return attacked[queen.row * columns + queen.column][row * columns + column] != 0;
      };
      if (std::any_of(queens.begin(), queens.end(), attacks_it)) continue;
      placement[row] = queens.emplace_back(Square{row, column}).column;
      self(self, row + 1);
      queens.pop_back();
    }
    placement[row] = variants::no_queen;
    self(self, row + 1);
  };
  fill(fill, 0);
  return solutions;
}

/// Any mixture of shape and rules but regions. Half have given queens or blocked squares.
inline variants::Problem random_problem(int largest_side, detail::Random& random) {
  const auto below = [&](int bound) { return static_cast<int>(random.below(bound)); };
  const int rows = 1 + below(largest_side);
  const int columns = below(3) == 0 ? 1 + below(largest_side) : rows;
  variants::Rules rules{.torus = rows == columns && below(3) == 0,
                        .piece = below(3) == 0 ? variants::Piece::amazon : variants::Piece::queen};
  if (below(4) > 0) rules.place = below(std::min(rows, columns) + 2);
  if (below(3) == 0) {
    rules.symmetry =
        rows == columns && below(2) == 0 ? variants::Symmetry::quarter : variants::Symmetry::half;
  }
  const auto draw = [&](int count) {
    std::vector<Square> squares(count);
    for (Square& square : squares) square = {below(rows), below(columns)};
    return squares;
  };
  if (below(2) == 0) return variants::Problem({rows, columns}, rules);
  const std::vector<Square> given = draw(below(5) / 2);
  return variants::Problem({rows, columns}, rules, given, draw(below(rows + columns)));
}

/// For the message of a failed test.
inline std::string text_of(const variants::Problem& problem) {
  const variants::Rules& rules = problem.rules();
  std::string text = name(problem.shape()) + ", " + std::to_string(problem.queens_to_place()) +
                     ' ' + std::string(name(rules.piece)) + (rules.torus ? ", torus, " : ", ") +
                     std::string(name(rules.symmetry));
  for (const auto& [mark, squares] :
       {std::pair(" Q", problem.queens()), std::pair(" #", problem.blocked())}) {
    for (const Square square : squares) {
      text += mark + std::to_string(square.row) + ',' + std::to_string(square.column);
    }
  }
  return text;
}

}  // namespace nqueens::testing
