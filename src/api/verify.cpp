#include "nqueens/verify.hpp"

#include <fmt/core.h>

#include "notation/line_writer.hpp"

namespace nqueens {

std::string describe(const Verdict& verdict, int size, Coordinates coordinates) {
  const bool chess = coordinates == Coordinates::chess;
  const int base = coordinates == Coordinates::from_zero ? 0 : 1;
  const auto name = [&](Square square) {
    return chess ? detail::square_name(square, size)
                 : fmt::format("(row {}, column {})", square.row + base, square.column + base);
  };
  const auto share = [&](std::string_view line) {
    return fmt::format("invalid: the queens at {} and {} share a {}", name(verdict.first),
                       name(verdict.second), line);
  };
  switch (verdict.fault) {
    case Fault::none:
      return "valid";
    case Fault::same_row:
      return share(chess ? "rank" : "row");
    case Fault::same_column:
      return share(chess ? "file" : "column");
    case Fault::same_diagonal:
      return share("diagonal");
    case Fault::empty_row:
      return chess ? fmt::format("invalid: rank {} is empty", size - verdict.first.row)
                   : fmt::format("invalid: row {} is empty", verdict.first.row + base);
    case Fault::on_blocked:
      return fmt::format("invalid: the queen at {} is on a blocked square", name(verdict.first));
    case Fault::given_missing:
      return fmt::format("invalid: the given queen at {} is missing", name(verdict.first));
    case Fault::wrong_size:
      break;
  }
  return size == 0 ? "invalid: a board of size 0 has no solution"
                   : fmt::format("invalid: its size, {}, is not the board's", size);
}

}  // namespace nqueens
