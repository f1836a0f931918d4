#pragma once

#include <cstdint>
#include <string>

#include "nqueens/verify.hpp"

namespace nqueens::detail {

/// What a message calls the squares and lines of a board.
class SquareNames {
 public:
  SquareNames(int size, Coordinates coordinates)
      : size_(size),
        chess_(coordinates == Coordinates::chess),
        base_(coordinates == Coordinates::from_zero ? 0 : 1) {}

  std::string square(Square square) const;  ///< "b4" or "(row 1, column 2)"
  std::string row(int row) const;           ///< "rank 4" or "row 1"
  std::string column(int column) const;     ///< "file b" or "column 2"

 private:
  int size_;
  bool chess_;
  int base_;
};

/// What a message calls a queen under these rules.
inline std::string_view piece_name(const variants::Rules& rules) {
  return rules.stars > 1 ? "star" : "queen";
}

/// Writes a column as chess names it, from a, through z and aa, and returns the end of the text.
char* write_file_letters(char* out, std::uint64_t column);

}  // namespace nqueens::detail
