#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <sstream>
#include <utility>

#include "notation/cells.hpp"
#include "notation/readers.hpp"
#include "notation/recognize.hpp"
#include "nqueens/error.hpp"
#include "nqueens/notation.hpp"
#include "support/names.hpp"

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
    throw Error(fmt::format("{} applies to the notation {} only", option, name(notation)));
  };
  if (options.pairs_are_blocked) imply(Notation::pairs, "the kind of pairs");
  if (options.diagonals) imply(Notation::param, "a number of diagonals");
  if (options.sized &&
      (options.notation == Notation::pairs || options.notation == Notation::param)) {
    throw Error("sizes can stand before vectors and grids, but not before pairs or param");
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
    const detail::notation::Line start{lines_.peek()->number, lines_.peek()->text.substr(0, 100)};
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
      start.refuse("all but its first cell are empty; fill them in", {Remedy::give_size});
    }
    if (board.size() > 1) before_ = notation;
    return ReadBoard{std::move(board), notation, start.number};
  }

 private:
  int take_size() {
    detail::notation::Line& line = *lines_.peek();
    detail::notation::Words words(line.text);
    const int size = detail::notation::read_size(words.next(), line);
    if (detail::notation::trimmed(words.rest()).empty()) {
      const detail::notation::Line taken = lines_.take();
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

  detail::notation::Lines lines_;
  ReadOptions options_;
  detail::notation::Symbols symbols_;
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

std::span<const std::string_view> notation_names() { return kNotationNames; }

std::string_view name(Notation notation) {
  return kNotationNames.at(static_cast<std::size_t>(notation));
}

Notation notation_named(std::string_view name) {
  return detail::value_named<Notation>(name, kNotationNames, "notation");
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
