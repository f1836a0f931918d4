#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <sstream>
#include <utility>

#include "notation/cells.hpp"
#include "notation/readers.hpp"
#include "notation/recognize.hpp"
#include "nqueens/error.hpp"
#include "nqueens/notation.hpp"
#include "support/quote.hpp"

namespace nqueens {
namespace {

// In the order of the enumeration.
constexpr std::array<std::string_view, 8> kNotationNames = {"auto",    "vector", "grid", "matrix",
                                                            "squares", "pairs",  "fen",  "param"};

/// The options, with the notation that some of them imply.
ReadOptions checked(ReadOptions options) {
  if (options.base != 0 && options.base != 1) throw Error("the base is 0 or 1");
  if (options.size.value_or(0) < 0 || options.diagonals.value_or(0) < 0) {
    throw Error("neither a size nor a number of diagonals can be negative");
  }
  const auto imply = [&](Notation notation, std::string_view option) {
    if (options.notation == Notation::automatic) options.notation = notation;
    if (options.notation == notation) return;
    throw Error(fmt::format("{} applies to the notation {} only; leave it out", option,
                            kNotationNames.at(static_cast<std::size_t>(notation))));
  };
  if (options.pairs_are_blocked) imply(Notation::pairs, "--pairs");
  if (options.diagonals) imply(Notation::param, "--diagonals");
  if (options.sized &&
      (options.notation == Notation::pairs || options.notation == Notation::param)) {
    throw Error("--sized applies to vectors and grids, not to pairs or param; leave it out");
  }
  return options;
}

}  // namespace

class BoardReader::State {
 public:
  State(std::istream& input, const ReadOptions& options)
      : lines_(input), options_(checked(options)), symbols_(options) {}

  std::optional<ReadBoard> next() {
    if (ended_ || lines_.peek() == nullptr) return std::nullopt;
    const detail::Line start{lines_.peek()->number, lines_.peek()->text.substr(0, 100)};
    ReadOptions options = options_;
    if (options.sized) options.size = take_size();
    ended_ = options.sized && options.size == 0;
    if (ended_) return std::nullopt;

    const Notation notation = options.notation == Notation::automatic
                                  ? recognize(lines_, options, symbols_, before_)
                                  : options.notation;
    Board board = read(notation, options);
    for (const auto& size : {options.size, options_.size}) {
      if (!size || size == board.size()) continue;
      start.refuse(fmt::format("the board has size {}, but {} was given", board.size(), *size));
    }
    if (board.size() == 1 && !options.size &&
        (start.text.ends_with(",,") || start.text.ends_with(";;"))) {
      start.refuse("all but its first cell are empty; fill them in, or give --size 1");
    }
    if (board.size() > 1) before_ = notation;
    return ReadBoard{std::move(board), notation, start.number};
  }

 private:
  int take_size() {
    detail::Line& line = *lines_.peek();
    detail::Words words(line.text);
    const int size = detail::read_size(words.next(), line);
    if (detail::trimmed(words.rest()).empty()) {
      const detail::Line taken = lines_.take();
      if (size > 0 && lines_.peek() == nullptr) taken.refuse("the input ends before this board");
    } else {
      if (size == 0) line.refuse("a size of 0 ends the input, but more follows on its line");
      line.text.erase(0, line.text.size() - words.rest().size() + 1);
    }
    return size;
  }

  Board read(Notation notation, const ReadOptions& options) {
    switch (notation) {
      case Notation::grid:
        return read_grid(lines_, symbols_);
      case Notation::matrix:
        return read_matrix(lines_);
      case Notation::squares:
        return read_squares(lines_, options);
      case Notation::pairs:
        return read_pairs(lines_, options);
      case Notation::fen:
        return read_fen(lines_, symbols_);
      case Notation::param:
        return read_param(lines_, options);
      default:
        return read_vector(lines_, options.base);
    }
  }

  detail::Lines lines_;
  ReadOptions options_;
  detail::Symbols symbols_;
  Notation before_ = Notation::automatic;
  bool ended_ = false;
};

BoardReader::BoardReader(std::istream& input, const ReadOptions& options)
    : state_(std::make_unique<State>(input, options)) {}
BoardReader::BoardReader(BoardReader&&) noexcept = default;
BoardReader& BoardReader::operator=(BoardReader&&) noexcept = default;
BoardReader::~BoardReader() = default;

std::optional<ReadBoard> BoardReader::next() {
  try {
    return state_->next();
  } catch (const std::ios_base::failure& failure) {
    throw Error("the input cannot be read: " + failure.code().message(), Error::Cause::system);
  }
}

Notation notation_named(std::string_view name) {
  const auto* found = std::find(kNotationNames.begin(), kNotationNames.end(), name);
  if (found == kNotationNames.end()) {
    throw Error("no notation is named " + detail::quote(name) +
                "; the names are auto, vector, grid, matrix, squares, pairs, fen, param");
  }
  return static_cast<Notation>(found - kNotationNames.begin());
}

std::vector<Board> read_boards(std::string_view text, const ReadOptions& options) {
  std::istringstream input{std::string(text)};
  BoardReader reader(input, options);
  std::vector<Board> boards;
  while (auto read = reader.next()) boards.push_back(std::move(read->board));
  return boards;
}

Board read_board(std::string_view text, const ReadOptions& options) {
  std::vector<Board> boards = read_boards(text, options);
  if (boards.size() != 1)
    throw Error(fmt::format("the text holds {} boards, not one", boards.size()));
  return std::move(boards.front());
}

}  // namespace nqueens
