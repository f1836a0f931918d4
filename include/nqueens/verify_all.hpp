#pragma once

#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "nqueens/control.hpp"
#include "nqueens/extent.hpp"
#include "nqueens/integer.hpp"
#include "nqueens/read.hpp"

namespace nqueens {

/// What an answer must hold to be correct. Whatever else it holds is judged too.
enum class Required { either, list, total, both };

/// For "either", "list", "total" or "both". Throws Error for another name.
Required required_named(std::string_view name);

struct VerifyAllOptions {
  /// The size is the board's.
  ReadOptions reading{};
  Control control{};
  Required required = Required::either;
};

/// One kind of fault in an answer.
struct Findings {
  Integer count{};
  std::vector<std::string> first{};  ///< up to three, in words, numbered as the answer is
};

struct AnswerReport {
  bool complete = false;  ///< false if the control ended the call; the rest then says nothing
  bool correct = false;
  int size = 0;
  Integer solutions{};             ///< how many the board has
  std::uint64_t listed = 0;        ///< how many boards the answer holds, right or wrong
  std::optional<Integer> total{};  ///< that the answer states
  Findings invalid{};
  Findings repeated{};
  Findings missing{};  ///< none if the answer is a total alone
  /// The mistake that makes the textbook search give just this answer, in words. If there are
  /// several, the answer does not tell them apart, nor rule out others.
  std::vector<std::string> likely_causes{};
  std::optional<StoppedBy> stopped_by{};
  int columns = size;       ///< of a rectangle, whose rows are then `size`
  bool lacks_list = false;  ///< though it is required
  bool lacks_total = false;
  /// From check_permutations(), whose `size` is the number of items.
  bool of_arrangements = false;
  std::optional<std::string> out_of_order{};  ///< the first place, in words
};

/// Judges a program's whole output: every solution of the problem, in any order and any notation;
/// or their total alone; or both. Only a classic problem up to size 12 gets likely causes. Throws
/// Error for text that holds neither or leaves the verdict in doubt, past 32 rows or columns, and
/// for a list where there are more than 20,000,000 solutions, or past about size 26 if rows may be
/// empty.
AnswerReport verify_all(std::istream& answer, const variants::Problem& problem,
                        const VerifyAllOptions& options = {});
void check_limits(const Extent& problem, const VerifyAllOptions& options);

/// "correct: " and what was checked; or "wrong: " and the faults, with a line for each example.
std::string describe(const AnswerReport& report);

}  // namespace nqueens
