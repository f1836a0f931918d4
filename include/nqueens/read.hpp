#pragma once

#include <cstdint>
#include <functional>
#include <iosfwd>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "nqueens/board.hpp"
#include "nqueens/error.hpp"
#include "nqueens/outcome.hpp"
#include "nqueens/verify.hpp"

namespace nqueens {

namespace variants {
class ProblemReader;
}

enum class Notation {
  automatic,  ///< whichever one fits, board by board
  vector,     ///< 2 0 0 3, [2,4,1,3] or 2413
  grid,       ///< n lines of n symbols
  matrix,     ///< n lines of n cells, each 0 or 1
  squares,    ///< a1 b5 c8
  pairs,      ///< a row and a column on each line
  fen,        ///< 1Q2/3Q/Q3/2Q1
  param,      ///< CSPLib problems 079 and 080
  dimacs,     ///< a SAT solver's model: v -1 2 -3 ... 0
};

/// The names that the command line uses, in the order of the enumeration.
std::span<const std::string_view> notation_names();
std::string_view name(Notation notation);
/// The inverse of name(). Throws Error for an unknown name.
Notation notation_named(std::string_view name);

/// What a text holds. Only a variants::ProblemReader can yield region puzzles.
enum class Content {
  boards,
  regions,  ///< n lines of n labels, or codes such as links, or one PNG or JPEG screenshot
  either,   ///< the text shows which
};

/// An option that is set always wins over what the text suggests.
struct ReadOptions {
  Notation notation = Notation::automatic;
  /// The number of the first row and column in vector and pairs: 0 or 1. Without it the text shows
  /// which, as a full vector with a 0 does; where it does not, `usual_base` is taken.
  std::optional<int> base{};
  /// Of every board. pairs needs it, and squares takes 8 without it.
  std::optional<int> size{};
  /// The text is a program's answer. Then without a size, squares and pairs take the number of
  /// queens; a grid's queen is the symbol that stands about once in each row; a total is skipped;
  /// and "none" and "unknown" are read as outcomes.
  bool whole_solutions = false;
  /// Each board follows its size, and a size of 0 ends the input.
  bool sized = false;
  /// Without it pairs are queens, unless they stand under a name that does not say so.
  std::optional<bool> pairs_are_blocked{};
  /// How many of a param file's excluded diagonals to use; all by default.
  std::optional<int> diagonals{};
  /// The characters of a grid, in UTF-8, beside the defaults: Q and chess queens; # and x; . _ -
  std::string queen_symbols{};
  std::string blocked_symbols{};
  std::string free_symbols{};
  int usual_base = 1;
  Content content = Content::boards;
  /// Is told what each line was taken for, in one line of text.
  std::function<void(std::string_view)> explain{};
  /// The stars in each line of a region puzzle. Boards are then read as marks on such a puzzle.
  std::optional<int> stars{};
  /// Whether a screenshot's queens and crosses are read with its puzzle.
  bool keeps_marks = false;
};

struct ReadBoard {
  Board board{0};
  Notation notation = Notation::automatic;  ///< the one that it was written in
  std::uint64_t line = 0;                   ///< where it starts, counting from 1; 0 in a picture
  /// Under whole_solutions, none or unknown for a line that says so. The board then has size 0.
  Outcome outcome = Outcome::solved;
  int base = 1;  ///< what its numbers counted from
};

/// How a message should name the squares of a board that was written so.
constexpr Coordinates coordinates_of(Notation notation, int base) {
  if (notation == Notation::squares || notation == Notation::fen) return Coordinates::chess;
  return base == 0 || notation == Notation::param ? Coordinates::from_zero : Coordinates::from_one;
}

/// Reads boards from UTF-8 text one at a time, looking ahead only where a reading is in doubt. It
/// skips headings, rules and comments, but no text that could be part of a board.
class BoardReader {
 public:
  /// The stream must outlive the reader. Throws Error for options that contradict each other.
  explicit BoardReader(std::istream& input, const ReadOptions& options = {});
  BoardReader(BoardReader&&) noexcept;
  BoardReader& operator=(BoardReader&&) noexcept;
  ~BoardReader();

  /// Empty at the end of the input. Throws Error, naming the line, for text that fits no board or
  /// can be read in two ways, and for input with text but no board.
  std::optional<ReadBoard> next();

 private:
  std::unique_ptr<variants::ProblemReader> state_;
};

/// Every board of a text, up to the limit of check_boards_held().
std::vector<Board> read_boards(std::string_view text, const ReadOptions& options = {});

/// The one board of a text. Throws Error if it holds none, or several.
Board read_board(std::string_view text, const ReadOptions& options = {});

/// Throws Error past 20,000,000 boards, the limit for the calls that hold all of a text's at once.
void check_boards_held(std::uint64_t boards);

}  // namespace nqueens
