#include "nqueens/verify.hpp"

#include <fmt/format.h>

#include "board/square_names.hpp"

namespace nqueens {

std::string reason_for(const Verdict& verdict, int size, Coordinates coordinates) {
  const bool chess = coordinates == Coordinates::chess;
  const detail::SquareNames names(size, coordinates);
  const auto share = [&](std::string_view line) {
    return fmt::format("the queens at {} and {} share a {}", names.square(verdict.first),
                       names.square(verdict.second), line);
  };
  switch (verdict.fault) {
    case Fault::none:
      return "";
    case Fault::same_row:
      return share(chess ? "rank" : "row");
    case Fault::same_column:
      return share(chess ? "file" : "column");
    case Fault::same_diagonal:
      return share("diagonal");
    case Fault::empty_row:
      return names.row(verdict.first.row) + " is empty";
    case Fault::on_blocked:
      return fmt::format("the queen at {} is on a blocked square", names.square(verdict.first));
    case Fault::given_missing:
      return fmt::format("the given queen at {} is missing", names.square(verdict.first));
    case Fault::wrong_size:
      break;
  }
  return size == 0 ? "a board of size 0 has no solution"
                   : fmt::format("its size, {}, is not the board's", size);
}

std::string describe(const Verdict& verdict, int size, Coordinates coordinates) {
  return verdict.valid() ? "valid" : "invalid: " + reason_for(verdict, size, coordinates);
}

}  // namespace nqueens
