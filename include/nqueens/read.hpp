#pragma once

#include <cstdint>
#include <iosfwd>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "nqueens/board.hpp"

namespace nqueens {

enum class Notation {
  automatic,  ///< whichever one fits, board by board
  vector,     ///< 2 0 0 3, [2,4,1,3] or 2413
  grid,       ///< n lines of n symbols
  matrix,     ///< n lines of n cells, each 0 or 1
  squares,    ///< a1 b5 c8
  pairs,      ///< a row and a column on each line
  fen,        ///< 1Q2/3Q/Q3/2Q1
  param,      ///< CSPLib problems 079 and 080
};

/// The names that the command line uses, in the order of the enumeration.
std::span<const std::string_view> notation_names();
std::string_view name(Notation notation);
/// The inverse of name(). Throws Error for an unknown name.
Notation notation_named(std::string_view name);

struct ReadOptions {
  Notation notation = Notation::automatic;
  int base = 1;  ///< the number of the first row and column in vector and pairs: 0 or 1
  /// Of every board. pairs needs it, and squares takes 8 without it.
  std::optional<int> size{};
  /// Without a size, squares takes the number of queens instead of 8.
  bool whole_solutions = false;
  /// Each vector, grid or matrix follows its size, and a size of 0 ends the input.
  bool sized = false;
  bool pairs_are_blocked = false;
  /// How many of a param file's excluded diagonals to use; all by default.
  std::optional<int> diagonals{};
  /// The characters of a grid, in UTF-8, beside the defaults: Q and chess queens, # and x, a dot.
  std::string queen_symbols{};
  std::string blocked_symbols{};
  std::string free_symbols{};
};

struct ReadBoard {
  Board board{0};
  Notation notation = Notation::automatic;  ///< the one that it was written in
  std::uint64_t line = 0;                   ///< where it starts, counting from 1
};

/// Reads boards from UTF-8 text one at a time, looking ahead only where a notation is in doubt.
class BoardReader {
 public:
  /// The stream must outlive the reader. Throws Error for options that contradict each other.
  explicit BoardReader(std::istream& input, const ReadOptions& options = {});
  BoardReader(BoardReader&&) noexcept;
  BoardReader& operator=(BoardReader&&) noexcept;
  ~BoardReader();

  /// Empty at the end of the input. Throws Error, naming the line, for text that is no board or
  /// that can be read in two ways.
  std::optional<ReadBoard> next();

 private:
  class State;
  std::unique_ptr<State> state_;
};

/// Every board of a text.
std::vector<Board> read_boards(std::string_view text, const ReadOptions& options = {});

/// The one board of a text. Throws Error if it holds none, or several.
Board read_board(std::string_view text, const ReadOptions& options = {});

}  // namespace nqueens
