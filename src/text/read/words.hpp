#pragma once

#include <optional>
#include <string>
#include <vector>

#include "nqueens/read.hpp"

namespace nqueens::detail::text {

/// The groups of words that the reader knows, in several languages.
enum class Topic {
  solution,
  total,      ///< may name a total, but also number a board: "answer", "count"
  statistic,  ///< names some other figure: "nodes", "ms"
  size,
  queen,
  board,  ///< says that squares or numbers are a board's queens
  blocked,
  row,
  column,
  distinct,  ///< "unique" may or may not mean up to symmetry
  ordinal,
  prompt,
  negation,
  none,
  unknown,
  filler,
  star,
  rating,
};

/// In lower case, parted also at underscores and before capitals. Numbers are words too, and so are
/// : , and # for all the signs that tie, part and number.
std::vector<std::string> words_of(std::string_view text);

/// Whether a text has a word of any of the topics.
bool mentions(std::string_view text, std::initializer_list<Topic> topics);

/// A number in prose, and what the words beside it make of it.
struct Figure {
  enum class Role { total, label, size, statistic, unclear, header };

  Role role;
  std::string digits;  ///< a size may be "4x6"
  std::string name;    ///< those words
};

std::vector<Figure> figures_in(std::string_view text);

/// Whether a text says that there is no solution, or that the search gave up.
std::optional<Outcome> outcome_in(std::string_view text);

}  // namespace nqueens::detail::text
