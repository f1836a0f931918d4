#include "model/rule_lines.hpp"

#include <initializer_list>
#include <utility>

namespace nqueens::detail {
namespace {

class LineMaker {
 public:
  using Kind = RuleLine::Kind;

  explicit LineMaker(const variants::Problem& problem)
      : problem_(problem), shape_(problem.shape()) {}

  template <class IndexOf>
  void add_family(Kind kind, int count, IndexOf index_of) {
    const std::size_t first = lines_.size();
    const int holds = problem_.rules().stars;
    for (int index = 0; index < count; ++index) {
      lines_.push_back({kind, index, count * holds == problem_.queens_to_place(), {}, holds});
    }
    for (int number = 0; number < shape_.rows * shape_.columns; ++number) {
      lines_[first + index_of(square_numbered(number, shape_))].squares.push_back(number);
    }
  }

  /// A line wherever a square has others at these offsets, down and to the right.
  void add_pattern(Kind kind, std::initializer_list<Square> offsets) {
    for (int number = 0; number < shape_.rows * shape_.columns; ++number) {
      const Square from = square_numbered(number, shape_);
      std::vector<int> squares = {number};
      for (const Square offset : offsets) {
        Square to{from.row + offset.row, from.column + offset.column};
        if (problem_.rules().torus) {
          to = {to.row % shape_.rows, (to.column + 2 * shape_.columns) % shape_.columns};
        }
        if (to == from || to.row >= shape_.rows || to.column < 0 || to.column >= shape_.columns)
          break;
        squares.push_back(number_of(to, shape_));
      }
      if (squares.size() > offsets.size()) lines_.push_back({kind, number, false, squares});
    }
  }

  std::vector<RuleLine> finish() { return std::move(lines_); }

 private:
  const variants::Problem& problem_;
  variants::Shape shape_;
  std::vector<RuleLine> lines_;
};

}  // namespace

std::vector<RuleLine> rule_lines(const variants::Problem& problem) {
  using enum RuleLine::Kind;
  const variants::Rules& rules = problem.rules();
  const int rows = problem.shape().rows;
  const int columns = problem.shape().columns;
  if (rows == 0 || columns == 0) return {};
  LineMaker lines(problem);
  lines.add_family(row, rows, [](Square square) { return square.row; });
  lines.add_family(column, columns, [](Square square) { return square.column; });
  if (rules.regions) {
    lines.add_family(region, rows, [&](Square square) { return rules.regions->region_of(square); });
    lines.add_pattern(block, {{0, 1}, {1, 0}, {1, 1}});
    return lines.finish();
  }
  const int diagonals = rules.torus ? rows : rows + columns - 1;
  lines.add_family(rising, diagonals,
                   [&](Square square) { return (square.row + square.column) % diagonals; });
  lines.add_family(falling, diagonals, [&](Square square) {
    return (square.row - square.column + columns - 1) % diagonals;
  });
  if (rules.piece == variants::Piece::amazon) {
    for (const Square move : {Square{1, -2}, {1, 2}, {2, -1}, {2, 1}}) {
      lines.add_pattern(knight_move, {move});
    }
  }
  return lines.finish();
}

}  // namespace nqueens::detail
