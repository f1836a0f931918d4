#include "nqueens/read.hpp"

#include <fmt/format.h>

#include <sstream>
#include <utility>

#include "text/read/reader.hpp"
#include "text/screenshot/decode.hpp"

namespace nqueens {
namespace variants {

class ProblemReader::State {
 public:
  State(std::istream& input, const ReadOptions& options, const Rules& rules,
        std::optional<Shape> shape)
      : input_(input),
        options_(options),
        rules_(rules),
        shape_(shape),
        text_(input, options, rules, shape) {}

  std::optional<ReadProblem> next() {
    using namespace detail;
    if (std::exchange(is_at_start_, false) && screenshot::starts_picture(input_)) {
      if (options_.content == Content::boards && !options_.whole_solutions)
        throw Error("a picture is read only as a region puzzle", {Remedy::read_regions});
      const screenshot::Image image = screenshot::decode(input_);
      return ReadProblem{text::as_puzzle(puzzles::read_screenshot(image.pixels()), rules_, options_,
                                         shape_ ? shape_ : options_.size),
                         Notation::grid};
    }
    return text_.next();
  }

 private:
  std::istream& input_;
  ReadOptions options_;
  Rules rules_;
  std::optional<Shape> shape_;
  detail::text::Reader text_;
  bool is_at_start_ = true;
};

ProblemReader::ProblemReader(std::istream& input, const Rules& rules, std::optional<Shape> shape,
                             const ReadOptions& options)
    : state_(std::make_unique<State>(input, options, rules, shape)) {}
ProblemReader::ProblemReader(ProblemReader&&) noexcept = default;
ProblemReader& ProblemReader::operator=(ProblemReader&&) noexcept = default;
ProblemReader::~ProblemReader() = default;

std::optional<ReadProblem> ProblemReader::next() { return state_->next(); }

}  // namespace variants

BoardReader::BoardReader(std::istream& input, const ReadOptions& options)
    : state_(new variants::ProblemReader(input, {}, {}, options)) {}
BoardReader::BoardReader(BoardReader&&) noexcept = default;
BoardReader& BoardReader::operator=(BoardReader&&) noexcept = default;
BoardReader::~BoardReader() = default;

std::optional<ReadBoard> BoardReader::next() {
  const std::optional<variants::ReadProblem> read = state_->next();
  if (!read) return {};
  return ReadBoard{read->problem.classic_for("reading a Board"), read->notation, read->line,
                   read->outcome, read->base};
}

std::vector<Board> read_boards(std::string_view text, const ReadOptions& options) {
  std::istringstream input{std::string(text)};
  BoardReader reader(input, options);
  std::vector<Board> boards;
  while (auto read = reader.next()) {
    check_boards_held(boards.size() + 1);
    if (read->outcome == Outcome::solved) boards.push_back(std::move(read->board));
  }
  return boards;
}

Board read_board(std::string_view text, const ReadOptions& options) {
  std::vector<Board> boards = read_boards(text, options);
  if (boards.size() == 1) return std::move(boards.front());
  throw Error(fmt::format("the text holds {} boards, not one", boards.size()));
}

void check_boards_held(std::uint64_t boards) {
  if (boards <= 20'000'000) return;
  throw Error("there are more boards than the limit of 20000000 for holding them all");
}

}  // namespace nqueens
