#include <pybind11/stl.h>

#include <optional>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include "bindings.hpp"
#include "convert.hpp"
#include "long_call.hpp"
#include "nqueens/notation.hpp"
#include "nqueens/verify.hpp"

namespace nqueens::python {
namespace {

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

py::tuple to_pairs(const std::vector<Square>& squares) {
  py::list pairs;
  for (const Square square : squares) {
    pairs.append(py::make_tuple(square.row, square.column));
    check_signals();
  }
  return {std::move(pairs)};
}

Board make_board(std::int64_t size, const py::iterable& queens, const py::iterable& blocked) {
  return Board(size, to_squares(queens), to_squares(blocked));
}

Board board_of(const py::iterable& columns) { return Board::from_placement(to_placement(columns)); }

std::string text_of(const Board& board, const std::string& format, int base) {
  return call_without_gil(
      [&] { return to_text(board, {.format = format_named(format), .base = base}); });
}

/// The boards, and the first doubt about their reading.
std::pair<std::vector<Board>, std::string> boards_in(
    const std::string& text, const std::string& notation, int base, std::optional<int> size,
    bool sized, bool pairs_are_blocked, std::optional<int> diagonals, const std::string& queen,
    const std::string& blocked, const std::string& free) {
  const ReadOptions options{.notation = notation_named(notation),
                            .base = base,
                            .size = size,
                            .sized = sized,
                            .pairs_are_blocked = pairs_are_blocked,
                            .diagonals = diagonals,
                            .queen_symbols = queen,
                            .blocked_symbols = blocked,
                            .free_symbols = free};
  std::optional<Error> doubt;
  std::vector<Board> boards = call_without_gil([&] {
    std::istringstream input(text);
    BoardReader reader(input, options);
    std::vector<Board> read_so_far;
    while (auto read = reader.next()) {
      check_boards_held(read_so_far.size() + 1);
      read_so_far.push_back(std::move(read->board));
      if (!doubt) doubt = read->doubt;
    }
    return read_so_far;
  });
  return {std::move(boards), doubt ? message_of(*doubt) : ""};
}

std::pair<bool, std::string> verdict_on(const Board& position, const Board* to_obey) {
  const Verdict verdict = call_without_gil(
      [&] { return to_obey != nullptr ? verify(position, *to_obey) : verify(position); });
  return {verdict.valid(), describe(verdict, position.size(), Coordinates::from_zero)};
}

}  // namespace

void bind_boards(py::module_& module) {
  py::class_<Board>(module, "Board", py::module_local())
      .def(py::init(&make_board))
      .def_readonly_static("max_size", &Board::max_size)
      .def("size", &Board::size)
      .def("queens", [](const Board& board) { return to_pairs(board.queens()); })
      .def("blocked", [](const Board& board) { return to_pairs(board.blocked()); })
      .def("to_text", &text_of);
  module.def("board_of", &board_of);
  module.def("read_boards", &boards_in);
  module.def("verify", &verdict_on);
}

}  // namespace nqueens::python
