#include <fmt/format.h>

#include <utility>

#include "notation/cells.hpp"
#include "notation/readers.hpp"
#include "nqueens/error.hpp"

namespace nqueens::detail::notation {
namespace {

std::vector<Cell> grid_row(const Line& line, const Symbols& symbols) {
  std::vector<Cell> cells;
  Words words(line.text);
  for (std::string_view word; !(word = words.next()).empty();) {
    while (!word.empty()) {
      const std::string_view symbol = take_character(word);
      cells.push_back(symbols.meaning(symbol));
      if (cells.back() != Cell::unknown) continue;
      line.refuse(fmt::format("the symbol {} has no meaning", quote(symbol)),
                  {Remedy::name_symbols});
    }
  }
  words.refuse_empty_cells(line);
  return cells;
}

std::vector<Cell> matrix_row(const Line& line) {
  std::vector<Cell> cells;
  Entries entries(line.text);
  for (std::string_view entry; !(entry = entries.next()).empty();) {
    const std::int64_t number = integer_in(entry).value_or(-1);
    if (number != 0 && number != 1) line.refuse("a matrix holds 0 and 1, not " + quote(entry));
    cells.push_back(number == 1 ? Cell::queen : Cell::free);
  }
  entries.refuse_empty_cells(line);
  if (cells.empty()) line.refuse("the row is empty");
  return cells;
}

/// The first row's length is the size. The advice ends each message about the shape.
template <class ReadRow>
Board read_rows(Lines& lines, std::string_view advice, ReadRow read_row) {
  const std::uint64_t first_line = lines.peek()->number;
  std::vector<Square> queens;
  std::vector<Square> blocked;
  std::int64_t size = 1;
  for (int row = 0; row < size; ++row) {
    const Line line = lines.take();
    const std::vector<Cell> cells = read_row(line);
    if (row == 0) size = std::ssize(cells);
    if (std::ssize(cells) != size) {
      line.refuse(fmt::format("this row has {} cells, but the row on line {} has {}; {}",
                              cells.size(), first_line, size, advice));
    }
    if (row + 1 < size && lines.peek() == nullptr) {
      line.refuse(fmt::format("the input ends after {} of the {} rows that start on line {}; {}",
                              row + 1, size, first_line, advice));
    }
    for (int column = 0; column < size; ++column) {
      if (cells[column] == Cell::queen) queens.push_back({row, column});
      if (cells[column] == Cell::blocked) blocked.push_back({row, column});
    }
  }
  return Board(size, std::move(queens), std::move(blocked));
}

}  // namespace

Board read_grid(Lines& lines, const Symbols& symbols) {
  return read_rows(lines, "a grid is n lines of n cells",
                   [&](const Line& line) { return grid_row(line, symbols); });
}

Board read_matrix(Lines& lines) {
  return read_rows(lines, "a matrix is n lines of n cells", matrix_row);
}

}  // namespace nqueens::detail::notation
