#include "text/write/model_writer.hpp"

#include <fmt/format.h>

#include <vector>

#include "model/rule_lines.hpp"
#include "model/turn.hpp"

namespace nqueens::detail::text {
namespace {

std::string list_of(const std::vector<Square>& squares, int base) {
  std::string text;
  for (const auto [row, column] : squares) {
    text += fmt::format("{}[{}, {}]", text.empty() ? "" : ", ", row + base, column + base);
  }
  return '[' + text + ']';
}

std::string classic_minizinc(const Board& board) {
  std::string text = fmt::format(
      "% q[r] is the column of the queen in row r.\n"
      "include \"alldifferent.mzn\";\n"
      "int: n = {};\n"
      "array[1..n] of var 1..n: q;\n"
      "constraint alldifferent(q);\n"
      "constraint alldifferent([q[r] + r | r in 1..n]);\n"
      "constraint alldifferent([q[r] - r | r in 1..n]);\n",
      board.size());
  if (board.size() == 0) text += "constraint false;\n";
  for (const auto [row, column] : board.queens()) {
    text += fmt::format("constraint q[{}] = {};\n", row + 1, column + 1);
  }
  for (const auto [row, column] : board.blocked()) {
    text += fmt::format("constraint q[{}] != {};\n", row + 1, column + 1);
  }
  return text + "solve :: int_search(q, first_fail, indomain_min) satisfy;";
}

/// The sets of squares of the lines that are exact, or of the others.
std::string minizinc_lines(const std::vector<RuleLine>& lines, bool exact) {
  std::string text;
  for (const RuleLine& line : lines) {
    if (line.exact != exact || (!exact && line.squares.size() < 2)) continue;
    text += text.empty() ? "\n  {" : ",\n  {";
    for (const int square : line.squares) text += std::to_string(square + 1) + ',';
    text.back() = '}';
  }
  return '[' + text + ']';
}

}  // namespace

// As in CSPLib, queens count from 0 and blocked squares from 1.
std::string write_param(const variants::Problem& problem) {
  const Board& board = *problem.classic();
  std::string text = fmt::format("letting n = {}", board.size());
  if (!board.queens().empty()) text += "\nletting init = " + list_of(board.queens(), 0);
  if (!board.blocked().empty() || board.is_empty()) {
    text += "\nletting blocks = " + list_of(board.blocked(), 1);
  }
  return text;
}

std::string write_minizinc(const variants::Problem& problem) {
  // Solvers do far better with alldifferent, and it keeps the model short at any size.
  if (const Board* board = problem.classic()) return classic_minizinc(*board);
  const variants::Shape shape = problem.shape();
  const std::vector<RuleLine> lines = rule_lines(problem);
  const int stars = problem.rules().stars;
  const std::string_view answer =
      stars > 1 ? "array[1..rows, 1..columns] of var 0..1: q :: add_to_output =\n"
                  "  array2d(1..rows, 1..columns, [bool2int(s) | s in x]);\n"
                : "% q[r] is the column of the queen in row r, or 0 if it has none.\n"
                  "array[1..rows] of var 0..columns: q :: add_to_output =\n"
                  "  [sum(c in 1..columns)(c * x[(r - 1) * columns + c]) | r in 1..rows];\n";
  std::string text = fmt::format(
      "% x[(r - 1) * columns + c] is whether row r and column c has a queen.\n"
      "int: rows = {};\n"
      "int: columns = {};\n"
      "array[1..rows * columns] of var bool: x;\n{}"
      "array[int] of set of int: filled = {};\n"
      "array[int] of set of int: at_most_one = {};\n"
      "constraint forall(line in filled)(sum(s in line)(x[s]) = {});\n"
      "constraint forall(line in at_most_one)(sum(s in line)(x[s]) <= 1);\n"
      "constraint sum(x) = {};\n",
      shape.rows, shape.columns, answer, minizinc_lines(lines, true), minizinc_lines(lines, false),
      stars, problem.queens_to_place());
  const auto x = [&](Square square) { return fmt::format("x[{}]", number_of(square, shape) + 1); };
  if (lines.empty()) text += "constraint false;\n";
  for (const Square queen : problem.queens()) text += fmt::format("constraint {};\n", x(queen));
  for (const Square square : problem.blocked())
    text += fmt::format("constraint not {};\n", x(square));
  const Turn turn(problem);
  for (int number = 0; turn.order() > 1 && number < shape.rows * shape.columns; ++number) {
    const Square square = square_numbered(number, shape);
    text += fmt::format("constraint {} = {};\n", x(square), x(turn(square)));
  }
  return text + "solve :: bool_search(x, input_order, indomain_max) satisfy;";
}

}  // namespace nqueens::detail::text
