#pragma once

#include <deque>
#include <utility>

#include "text/read/lines.hpp"
#include "text/read/tokens.hpp"

namespace nqueens::detail::text {

/// What parts a fragment from the one before. A wall is the end of a list of lists.
enum class Gap : char { touching, line, blank_line, wall };

/// Where a fragment comes from. The last two have parsers of their own, and are whole lines.
enum class Origin : char { line, list, comment, model, param };

/// A stretch of text without structure: a line, or an innermost list, on however many lines.
struct Fragment {
  TextPlace place;
  std::string text;
  Origin origin = Origin::line;
  Gap gap = Gap::line;
  int depth = 0;       ///< how many lists are around it
  std::string lead{};  ///< the text just before it, such as "Solution 3:"
  std::string tail{};
  std::string name{};        ///< of the nearest list around it that has one
  std::uint64_t object = 0;  ///< numbers the nearest braces around it
};

/// Unfolds the trees of brackets and quotes in a text, so that no later step knows of either. The
/// same tree serves JSON, Python, Lisp and the rest, and it streams, however long a list is.
class Fragments {
 public:
  Fragments(std::istream& input, const Symbols& symbols, Notation notation, int quotes_around = 0)
      : lines_(input), symbols_(symbols), notation_(notation), quotes_around_(quotes_around) {}

  /// False at the end of the text.
  bool next(Fragment& fragment);
  /// For a shortcut: shows the next line to `take`, unless something is pending. If that returns
  /// true, the line is gone, and its number is returned; otherwise 0.
  std::uint64_t offer_line(const auto& take) {
    if (ready_.size() + rest_.size() + lists_.size() > 0 || last_line_ != Origin::line) return 0;
    is_line_held_ = is_line_held_ || lines_.next(line_);
    if (!is_line_held_ || !take(line_)) return 0;
    is_line_held_ = false;
    gap_ = Gap::line;
    return lines_.number();
  }

 private:
  struct OpenList {
    char closer;
    std::string name;
    TextPlace place;
    std::uint64_t object;
    bool has_lists = false;
  };

  bool start_line(Fragment& whole);
  Origin origin_of_line();
  void scan();
  bool opens_list() const;
  void open(char closer);
  void close();
  void take_string();
  void add(std::string text, Origin origin);
  void add_loose_text();

  CleanLines lines_;
  const Symbols& symbols_;
  Notation notation_;
  int quotes_around_;
  std::string line_;
  bool is_line_held_ = false;
  TextPlace place_;
  std::string_view rest_;  // of the line
  std::string text_;       // since the last bracket of a list
  std::string lead_;
  std::vector<OpenList> lists_;
  std::uint64_t objects_ = 0;
  int asides_ = 0;  // open brackets that are no list
  Gap gap_ = Gap::line;
  Origin last_line_ = Origin::line;
  std::deque<Fragment> ready_;
};

/// Whether a line starts a SAT solver's model, or a param file.
bool starts_model(std::string_view line);
bool starts_param(std::string_view line);

}  // namespace nqueens::detail::text
