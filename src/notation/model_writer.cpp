#include "notation/model_writer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <vector>

namespace nqueens::detail::notation {
namespace {

std::string list_of(const std::vector<Square>& squares, int base) {
  std::string text;
  for (const auto [row, column] : squares) {
    text += fmt::format("{}[{}, {}]", text.empty() ? "" : ", ", row + base, column + base);
  }
  return '[' + text + ']';
}

/// The variables of the squares that are not blocked, by row, then by column and by each diagonal.
std::vector<std::vector<int>> variables_by_line(const Board& board) {
  const int size = board.size();
  std::vector<std::vector<int>> lines(6 * size);
  for (int row = 0; row < size; ++row) {
    for (int column = 0; column < size; ++column) {
      if (std::binary_search(board.blocked().begin(), board.blocked().end(), Square{row, column}))
        continue;
      for (const int line :
           {row, size + column, 2 * size + row + column, 5 * size + row - column}) {
        lines[line].push_back(row * size + column + 1);
      }
    }
  }
  return lines;
}

}  // namespace

// As in CSPLib, queens count from 0 and blocked squares from 1.
std::string write_param(const Board& board) {
  std::string text = fmt::format("letting n = {}", board.size());
  if (!board.queens().empty()) text += "\nletting init = " + list_of(board.queens(), 0);
  if (!board.blocked().empty() || board.is_empty()) {
    text += "\nletting blocks = " + list_of(board.blocked(), 1);
  }
  return text;
}

std::string write_minizinc(const Board& board) {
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

std::string write_dimacs(const Board& board) {
  const int size = board.size();
  std::string clauses;
  std::uint64_t count = 0;
  const auto add = [&](auto... literals) {
    clauses += '\n';
    (clauses.append(fmt::format_int(literals).c_str()).push_back(' '), ...);
    clauses += '0';
    ++count;
  };
  if (size == 0) add();
  for (const auto [row, column] : board.queens()) add(row * size + column + 1);
  for (const auto [row, column] : board.blocked()) add(-(row * size + column + 1));
  int line = 0;
  for (const std::vector<int>& variables : variables_by_line(board)) {
    if (line++ < 2 * size) {  // a row or a column needs a queen
      clauses += '\n';
      for (const int variable : variables) clauses += fmt::format("{} ", variable);
      clauses += '0';
      ++count;
    }
    for (auto one = variables.begin(); one != variables.end(); ++one) {
      for (auto other = one + 1; other != variables.end(); ++other) add(-*one, -*other);
    }
  }
  return clauses.insert(
      0, fmt::format("c {0} queens. The square in row r and column c, from 1, is variable "
                     "(r - 1) * {0} + c.\np cnf {1} {2}",
                     size, size * size, count));
}

}  // namespace nqueens::detail::notation
