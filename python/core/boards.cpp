#include <pybind11/stl.h>

#include <optional>
#include <sstream>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "bindings.hpp"
#include "convert.hpp"
#include "long_call.hpp"
#include "nqueens/variants.hpp"

namespace nqueens::python {
namespace {

using variants::Problem;
using Sides = std::pair<std::int64_t, std::int64_t>;
using Labels = std::vector<std::vector<std::string>>;
/// As the fields of Rules in _board.py.
using RuleFields = std::tuple<std::optional<std::int64_t>, bool, std::string, std::string,
                              std::optional<Labels>, int>;

std::vector<Square> to_squares(const py::iterable& pairs) {
  std::vector<Square> squares;
  for (const py::handle pair : pairs) {
    const Placement numbers =
        py::isinstance<py::iterable>(pair) ? to_placement(pair.cast<py::iterable>()) : Placement();
    if (numbers.size() != 2) {
      throw py::value_error("a square is (row, column), not " + std::string(py::repr(pair)));
    }
    squares.push_back({numbers[0], numbers[1]});
    check_signals();
  }
  return squares;
}

Problem make_board(Sides sides, const RuleFields& fields, const py::iterable& queens,
                   const py::iterable& blocked) {
  const auto& [place, torus, piece, symmetry, labels, stars] = fields;
  variants::Rules rules{place, torus, variants::piece_named(piece),
                        variants::symmetry_named(symmetry)};
  if (labels) rules.regions.emplace(*labels);
  rules.stars = stars;
  return Problem({sides.first, sides.second}, rules, to_squares(queens), to_squares(blocked));
}

RuleFields rules_of(const Problem& board) {
  const variants::Rules& rules = board.rules();
  std::optional<Labels> labels;
  if (const auto& regions = rules.regions) {
    labels.emplace(regions->size());
    for (int row = 0; row < regions->size(); ++row) {
      for (int column = 0; column < regions->size(); ++column) {
        (*labels)[row].push_back(regions->label(regions->region_of({row, column})));
      }
    }
  }
  return {
      rules.place, rules.torus, std::string(name(rules.piece)), std::string(name(rules.symmetry)),
      labels,      rules.stars};
}

/// Under the rules of another board, unless that is classic.
Problem board_of(const py::iterable& columns, const Problem* like) {
  if (like == nullptr || like->classic() != nullptr) {
    return Problem(Board::from_placement(to_placement(columns)));
  }
  return like->with_placement(to_placement(columns, true));
}

std::string text_of(const Problem& board, const std::string& format, int base,
                    const std::string& separator) {
  return call_without_gil([&] { return to_text(board, {format_named(format), base, separator}); });
}

std::string sheet_of(const Problem& board, const py::iterable& solutions) {
  std::string text;
  SolutionWriter writer([&](std::string_view piece) { text += piece; }, {.format = Format::svg});
  writer.begin(board);
  for (const py::handle solution : solutions) {
    writer.write(to_placement(solution.cast<py::iterable>(), board.classic() == nullptr));
    check_signals();
  }
  writer.end();
  return text;
}

std::vector<Problem> boards_in(const std::string& text, const std::string& notation, int base,
                               std::optional<Sides> sides, bool sized,
                               std::optional<bool> pairs_are_blocked, std::optional<int> diagonals,
                               const std::string& queen, const std::string& blocked,
                               const std::string& free) {
  const ReadOptions options{.notation = notation_named(notation),
                            .base = base,
                            .sized = sized,
                            .pairs_are_blocked = pairs_are_blocked,
                            .diagonals = diagonals,
                            .queen_symbols = queen,
                            .blocked_symbols = blocked,
                            .free_symbols = free};
  std::optional<variants::Shape> shape;
  if (sides) shape.emplace(sides->first, sides->second);
  return call_without_gil([&] {
    std::istringstream input(text);
    variants::ProblemReader reader(input, {}, shape, options);
    std::vector<Problem> read_so_far;
    while (auto read = reader.next()) {
      check_boards_held(read_so_far.size() + 1);
      read_so_far.push_back(std::move(read->problem));
    }
    return read_so_far;
  });
}

/// A fault's name, and how many of the verdict's two squares it is about.
std::pair<const char*, int> about(Fault fault) {
  switch (fault) {
    case Fault::none:
      break;
    case Fault::same_row:
      return {"same_row", 2};
    case Fault::same_column:
      return {"same_column", 2};
    case Fault::same_diagonal:
      return {"same_diagonal", 2};
    case Fault::empty_row:
      return {"empty_row", 0};
    case Fault::on_blocked:
      return {"on_blocked", 1};
    case Fault::given_missing:
      return {"given_missing", 1};
    case Fault::wrong_size:
      return {"wrong_size", 0};
    case Fault::knight_move:
      return {"knight_move", 2};
    case Fault::touching:
      return {"touching", 2};
    case Fault::same_region:
      return {"same_region", 2};
    case Fault::wrong_number:
      return {"wrong_number", 0};
    case Fault::not_symmetric:
      return {"not_symmetric", 2};
  }
  return {nullptr, 0};
}

/// As the fields of Verdict in _results.py.
py::tuple verdict_on(const Problem& position, const Problem* to_obey) {
  const Verdict verdict = call_without_gil(
      [&] { return to_obey != nullptr ? verify(position, *to_obey) : verify(position); });
  const auto [fault, squares] = about(verdict.fault);
  std::vector<Square> at_fault{verdict.first, verdict.second};
  at_fault.resize(squares);
  return py::make_tuple(
      verdict.valid(), describe(verdict, position, Coordinates::from_zero), fault,
      to_pairs(at_fault),
      verdict.fault == Fault::empty_row ? std::optional(verdict.first.row) : std::nullopt);
}

}  // namespace

void bind_boards(py::module_& module) {
  py::class_<Problem>(module, "Board", py::module_local())
      .def(py::init(&make_board))
      .def_readonly_static("max_size", &Board::max_size)
      .def("shape",
           [](const Problem& board) { return Sides(board.shape().rows, board.shape().columns); })
      .def("placement_size", &Problem::placement_size)
      .def("rules", &rules_of)
      .def("queens", [](const Problem& board) { return to_pairs(board.queens()); })
      .def("blocked", [](const Problem& board) { return to_pairs(board.blocked()); })
      .def("to_text", &text_of)
      .def("to_sheet", &sheet_of);
  module.def("board_of", &board_of);
  module.def("read_boards", &boards_in);
  module.def("verify", &verdict_on);
}

}  // namespace nqueens::python
