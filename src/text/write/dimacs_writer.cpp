#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "model/rule_lines.hpp"
#include "model/turn.hpp"
#include "text/write/model_writer.hpp"

namespace nqueens::detail::text {
namespace {

class Clauses {
 public:
  explicit Clauses(int variables) : variables_(variables) {}

  int new_variable() { return ++variables_; }

  void add(std::span<const int> literals) {
    text_ += '\n';
    for (const int literal : literals)
      text_.append(fmt::format_int(literal).c_str()).push_back(' ');
    text_ += '0';
    ++count_;
  }
  void add(std::initializer_list<int> literals) { add(std::span(literals)); }

  std::string finish(const std::string& comment) {
    return std::move(
        text_.insert(0, fmt::format("c {}\np cnf {} {}", comment, variables_, count_)));
  }

 private:
  std::string text_;
  int variables_;
  std::uint64_t count_ = 0;
};

/// Just this many of the variables are true. A counter runs down them: after each, one new variable
/// for each j says that at least j so far are.
void require_number(int queens, const std::vector<int>& variables, Clauses& clauses) {
  const int always = clauses.new_variable();
  clauses.add({always});
  std::vector<int> at_least(queens + 2, -always);
  at_least[0] = always;
  for (const int filled : variables) {
    for (int j = queens + 1; j > 0; --j) {
      const int before = std::exchange(at_least[j], clauses.new_variable());
      clauses.add({-before, at_least[j]});
      clauses.add({-at_least[j - 1], -filled, at_least[j]});
      clauses.add({-at_least[j], before, filled});
      clauses.add({-at_least[j], at_least[j - 1]});
    }
  }
  clauses.add({at_least[queens]});
  clauses.add({-at_least[queens + 1]});
}

/// A new variable that is true if one of these is.
int disjunction_of(std::vector<int> variables, Clauses& clauses) {
  const int any = clauses.new_variable();
  for (const int variable : variables) clauses.add({-variable, any});
  variables.push_back(-any);
  clauses.add(variables);
  return any;
}

}  // namespace

std::string write_dimacs(const variants::Problem& problem) {
  const variants::Shape shape = problem.shape();
  const auto variable = [&](Square square) { return number_of(square, shape) + 1; };
  const int squares = shape.rows * shape.columns;
  Clauses clauses(squares);
  for (const Square queen : problem.queens()) clauses.add({variable(queen)});
  std::vector<bool> is_blocked(squares);
  for (const Square square : problem.blocked()) {
    clauses.add({-variable(square)});
    is_blocked[number_of(square, shape)] = true;
  }
  bool has_exact_lines = false;
  std::vector<std::vector<int>> rows;
  for (const RuleLine& line : rule_lines(problem)) {
    std::vector<int> variables;
    for (const int square : line.squares) {
      if (!is_blocked[square]) variables.push_back(square + 1);
    }
    has_exact_lines = has_exact_lines || line.exact;
    if (line.holds > 1) {
      require_number(line.holds, variables, clauses);
      continue;
    }
    if (line.exact) clauses.add(variables);
    for (auto one = variables.begin(); one != variables.end(); ++one) {
      for (auto other = one + 1; other != variables.end(); ++other) clauses.add({-*one, -*other});
    }
    if (line.kind == RuleLine::Kind::row) rows.push_back(std::move(variables));
  }
  const Turn turn(problem);
  for (int square = 0; turn.order() > 1 && square < squares; ++square) {
    clauses.add({-(square + 1), variable(turn(square_numbered(square, shape)))});
  }
  if (squares == 0 || problem.queens_to_place() > problem.placement_size()) {
    clauses.add({});
  } else if (!has_exact_lines) {
    std::vector<int> filled_rows;
    filled_rows.reserve(rows.size());
    for (const std::vector<int>& row : rows) filled_rows.push_back(disjunction_of(row, clauses));
    require_number(static_cast<int>(problem.queens_to_place()), filled_rows, clauses);
  }
  return clauses.finish(fmt::format(
      "{} queens. The square in row r and column c, from 1, is variable (r - 1) * {} + c.",
      problem.queens_to_place(), shape.columns));
}

}  // namespace nqueens::detail::text
