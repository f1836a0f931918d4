#include <fmt/format.h>

#include <utility>

#include "notation/cells.hpp"
#include "notation/readers.hpp"
#include "nqueens/error.hpp"

namespace nqueens::detail::notation {
namespace {

void check_brackets(const Line& line) {
  const std::string_view content = trimmed(line.text);
  if (content.starts_with("[[")) line.refuse("brackets nest in it; write one vector a line");
  if (content.starts_with('[') && !content.ends_with(']')) {
    line.refuse("it does not end with its closing bracket; write one whole vector a line");
  }
}

[[noreturn]] void refuse_column(const Line& line, std::string_view entry, std::int64_t row,
                                std::int64_t size, int base) {
  if (!integer_in(entry)) {
    line.refuse(fmt::format("entry {}, {}, is neither a column nor an open row (. _ -1)", row + 1,
                            quote(entry)));
  }
  std::vector<Remedy> remedies;
  if (base == 0 && integer_in(entry) == size) remedies = {Remedy::base_one};
  if (size == 1 || (row == 0 && Entries(line.text).is_compact())) remedies = {Remedy::sized};
  line.refuse(fmt::format("entry {}, {}, is off a board whose columns are {} to {}", row + 1,
                          quote(entry), base, size - 1 + base),
              remedies);
}

}  // namespace

int read_size(std::string_view word, const Line& line) {
  const auto size = integer_in(word);
  if (!size || *size < 0 || *size > Board::max_size) {
    line.refuse(fmt::format("{} is not a size from 0 to {}", quote(word), Board::max_size));
  }
  return static_cast<int>(*size);
}

Board read_vector(Lines& lines, int base) {
  const Line line = lines.take();
  check_brackets(line);
  Entries entries(line.text);
  const std::int64_t size = entries.count();
  if (size == 0) line.refuse("the vector is empty");
  if (entries.is_compact() && size + base > 10) {
    line.refuse("columns of two digits need spaces or commas between them");
  }
  std::vector<Square> queens;
  queens.reserve(size);
  for (int row = 0; row < size; ++row) {
    const std::string_view entry = entries.next();
    entries.refuse_empty_cells(line);
    const auto column = entry == "." || entry == "_" ? -1 : integer_in(entry);
    if (!column || *column < -1 || *column >= size + base) {
      refuse_column(line, entry, row, size, base);
    }
    if (*column >= base) queens.push_back({row, static_cast<int>(*column - base)});
  }
  if (queens.size() < queens.capacity() / 2) queens.shrink_to_fit();
  return Board(size, std::move(queens));
}

Board read_pairs(Lines& lines, const ReadOptions& options) {
  if (!options.size) lines.peek()->refuse("pairs need the board's size", {Remedy::give_size});
  std::vector<Square> squares;
  while (lines.peek() != nullptr) {
    const Line line = lines.take();
    Entries entries(line.text);
    const auto row = integer_in(entries.next());
    const auto column = integer_in(entries.next());
    if (entries.is_compact() || !row || !column || !entries.next().empty()) {
      line.refuse("a pair is two numbers, the row and then the column");
    }
    entries.refuse_empty_cells(line);
    const int last = *options.size - 1 + options.base;
    if (*row < options.base || *row > last || *column < options.base || *column > last) {
      line.refuse(fmt::format("it is off a board numbered {} to {}", options.base, last),
                  {Remedy::give_size, options.base == 0 ? Remedy::base_one : Remedy::base_zero});
    }
    squares.push_back(
        {static_cast<int>(*row - options.base), static_cast<int>(*column - options.base)});
  }
  return options.pairs_are_blocked ? Board(*options.size, {}, std::move(squares))
                                   : Board(*options.size, std::move(squares));
}

}  // namespace nqueens::detail::notation
