#include "nqueens/variants/problem.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "model/limits.hpp"
#include "nqueens/error.hpp"
#include "support/names.hpp"

namespace nqueens::variants {
namespace {

// In the order of the enumerations.
constexpr std::array<std::string_view, 2> kPieceNames = {"queen", "amazon"};
constexpr std::array<std::string_view, 3> kSymmetryNames = {"none", "half", "quarter"};

std::vector<Square> on_board(std::vector<Square> squares, Shape shape) {
  for (const auto [row, column] : squares) {
    if (row >= 0 && row < shape.rows && column >= 0 && column < shape.columns) continue;
    throw Error(fmt::format("row {}, column {} (counting from 0) is off a board of size {}", row,
                            column, name(shape)));
  }
  return squares;
}

std::vector<Square> and_one_more(std::vector<Square> squares, Square added) {
  squares.push_back(added);
  return squares;
}

/// Whether they ask for a queen in each row of a square board, and for nothing but its attacks.
bool are_plain(const Rules& rules, Shape shape) {
  return shape.is_square() && rules.place.value_or(shape.rows) == shape.rows && !rules.torus &&
         rules.piece == Piece::queen && rules.symmetry == Symmetry::none;
}

}  // namespace

Shape::Shape(std::int64_t rows, std::int64_t columns)
    : rows(Board(rows).size()), columns(Board(columns).size()) {}

std::string name(Shape shape) {
  return shape.is_square() ? std::to_string(shape.rows)
                           : fmt::format("{}x{}", shape.rows, shape.columns);
}

std::string_view name(Piece piece) { return kPieceNames.at(static_cast<std::size_t>(piece)); }

std::string_view name(Symmetry symmetry) {
  return kSymmetryNames.at(static_cast<std::size_t>(symmetry));
}

Piece piece_named(std::string_view name) {
  return name == "superqueen" ? Piece::amazon
                              : detail::value_named<Piece>(name, kPieceNames, "piece");
}

Symmetry symmetry_named(std::string_view name) {
  return detail::value_named<Symmetry>(name, kSymmetryNames, "symmetry");
}

Problem::Problem(Shape shape, Rules rules, std::vector<Square> queens, std::vector<Square> blocked)
    : shape_(shape),
      rules_(std::move(rules)),
      squares_(std::max(shape.rows, shape.columns), on_board(std::move(queens), shape),
               on_board(std::move(blocked), shape)) {
  check();
}

Problem::Problem(Board board, Rules rules)
    : shape_(board.size()), rules_(std::move(rules)), squares_(std::move(board)) {
  check();
}

void Problem::check() const {
  if (rules_.place.value_or(0) < 0) {
    throw Error(fmt::format("the number of queens to place cannot be negative, as {} is",
                            queens_to_place()));
  }
  if (!shape_.is_square() && (rules_.torus || rules_.symmetry == Symmetry::quarter)) {
    throw Error(fmt::format("{} needs a square board, not {}",
                            rules_.torus ? "a torus" : "a quarter turn", name(shape_)));
  }
  detail::check_stars(rules_.stars);
  if (!rules_.regions && rules_.stars > 1) throw Error("only a region puzzle has several stars");
  if (!rules_.regions) return;
  if (shape_ != Shape(rules_.regions->size())) {
    throw Error(fmt::format("the board has size {}, but the regions have size {}", name(shape_),
                            rules_.regions->size()));
  }
  if (!are_plain(rules_, shape_)) {
    throw Error("a region puzzle takes no torus, amazons, symmetry or other number of queens");
  }
}

Problem Problem::with_queen(Square square) const {
  return Problem(shape_, rules_, and_one_more(queens(), square), blocked());
}

Problem Problem::with_blocked(Square square) const {
  return Problem(shape_, rules_, queens(), and_one_more(blocked(), square));
}

Problem Problem::with_placement(PlacementView columns) const {
  if (std::ssize(columns) != placement_size()) {
    throw Error(
        rules_.stars > 1
            ? fmt::format("a placement of this puzzle has {} columns, {} for each row, not {}",
                          placement_size(), rules_.stars, columns.size())
            : fmt::format("a placement of {} rows does not fit a board of size {}", columns.size(),
                          name(shape_)));
  }
  std::vector<Square> queens;
  for (int entry = 0; entry < placement_size(); ++entry) {
    if (columns[entry] != no_queen) queens.push_back({entry / rules_.stars, columns[entry]});
  }
  return Problem(shape_, rules_, std::move(queens), blocked());
}

std::int64_t Problem::queens_to_place() const {
  return rules_.stars * rules_.place.value_or(std::min(shape_.rows, shape_.columns));
}

const Board* Problem::classic() const {
  return are_plain(rules_, shape_) && !rules_.regions ? &squares_ : nullptr;
}

const Board& Problem::classic_for(std::string_view work) const {
  if (const Board* board = classic()) return *board;
  throw Error(fmt::format("{} is for the classic problem alone, and not for one with {}", work,
                          variant_of(*this)));
}

std::string variant_of(const Problem& problem) {
  const Rules& rules = problem.rules();
  if (rules.regions) return "regions";
  if (rules.symmetry != Symmetry::none) return "a symmetry";
  if (rules.torus) return "a torus";
  if (rules.piece != Piece::queen) return "amazons";
  return problem.shape().is_square() ? "another number of queens" : "a rectangle";
}

}  // namespace nqueens::variants
