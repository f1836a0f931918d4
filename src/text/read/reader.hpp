#pragma once

#include "nqueens/variants/text.hpp"

#include "text/read/style.hpp"
#include "text/read/words.hpp"

namespace nqueens::detail::text {

inline constexpr const char* kIsNoEntry = " is neither a column nor an open row (. _ -1)";

/// Is given the numbers of each piece of prose.
using FigureSink = std::function<void(const std::vector<Figure>&, const TextPlace&)>;

/// The one reader, and the arbiter among the matchers. Each row of a text becomes part of a board,
/// or prose whose numbers go to the judge, or an error that quotes it.
class Reader {
 public:
  /// As ProblemReader's. With a `judge`, the text is a program's whole answer for `shape`.
  Reader(std::istream& input, const ReadOptions& options, const variants::Rules& rules = {},
         std::optional<variants::Shape> shape = {}, FigureSink judge = {},
         bool has_shortcuts = true);
  Reader(const Reader&) = delete;

  /// As ProblemReader::next(). After FaultyBoard, it can go on with the next board.
  std::optional<variants::ReadProblem> next();
  /// The shortcut for the millions of like lines in an answer. After a vector, a permutation of the
  /// same columns can be nothing else: it is then taken, and its line is returned; otherwise 0.
  std::uint64_t take_permutation(Placement& columns);

 private:
  // Boards, in reader.cpp
  bool take_size();
  bool split_row();
  std::optional<Proposal> choose();
  void check_name(const TextRow& row, const Proposal& proposal) const;
  Sketch take_sketch(const Proposal& proposal);
  variants::ReadProblem take_board(const Proposal& proposal);

  // Region puzzles, in puzzles.cpp
  std::optional<Proposal> choose_regions();
  void note_stars(std::string_view text, const TextPlace& place);
  bool skip_star_header();
  int stars_of_puzzle(const Proposal& puzzle);
  bool take_codes();

  // All else, in prose.cpp
  TextRow take_row();
  void hear(std::string_view text, const TextPlace& place, bool is_beside_board = false);
  void note_size(const TextRow& row);
  bool skip_header();
  bool skip_totals();
  std::optional<variants::ReadProblem> take_outcome();
  void take_prose();

  void explain(const TextPlace& place, std::string_view what) const {
    if (options_.explain) options_.explain(place.error(what).what());
  }

  ReadOptions options_;
  variants::Rules rules_;
  std::optional<variants::Shape> given_shape_;
  Symbols symbols_{options_, options_.stars.value_or(rules_.stars) > 1};
  Setting setting_;
  TextRows rows_;
  Style style_{rows_, setting_, [this] { return take_row(); }};
  FigureSink judge_;

  std::uint64_t last_line_ = 0;  // of the last row that was taken
  std::optional<variants::Shape> stated_shape_;
  bool is_binding_ = false;  // that shape was stated as data, and not in passing
  std::optional<int> pairs_to_come_;
  Placement columns_;
  std::string heading_;  // the prose right above the next row
  std::optional<TextPlace> first_prose_;
  bool has_total_ = false;
  bool ended_ = false;

  std::map<std::uint64_t, int> stars_by_line_;  // comments are heard ahead of their turn
  std::optional<int> stars_of_next_;
  std::optional<int> last_lone_number_;  // above a puzzle
  std::deque<variants::ReadProblem> coded_;
};

/// A puzzle from a code or a screenshot, under what the caller asked for.
variants::Problem as_puzzle(const variants::Problem& found, variants::Rules rules,
                            const ReadOptions& options, std::optional<variants::Shape> shape);

}  // namespace nqueens::detail::text
