#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "nqueens/permute/coded_items.hpp"
#include "nqueens/permute/ranges.hpp"
#include "nqueens/permute/ranking.hpp"

// These calls need the target nqueens::nqueens.
namespace nqueens {

inline constexpr std::size_t kMostDerangedItems = 10'000;
/// To count, at most this many items may have a like.
inline constexpr std::size_t kMostDerangedRepeats = 1'000;

/// The distinct arrangements of integer codes in which no place holds the code that it held, in
/// lexicographic order. Codes may repeat. Past the limits above, a call throws Error.
class Derangements {
 public:
  explicit Derangements(const std::vector<int>& codes);

  /// Empty only if the Control ended the call.
  std::optional<Integer> count(const Control& control = {}) const;
  /// Valid until the next call. Empty after the last.
  std::optional<std::span<const int>> next();

 private:
  bool put_next(std::size_t place, std::size_t first_kind);

  std::vector<int> codes_;         // distinct and ascending; a kind is a place among them
  std::vector<std::size_t> held_;  // the kind that each place held
  // Of each kind, for the places that are not filled yet: its copies, and the places that held it.
  std::vector<std::size_t> copies_;
  std::vector<std::size_t> barred_;
  std::vector<std::size_t> kinds_;  // of the places that are filled
  std::vector<int> arranged_;
  bool has_started_ = false;
};

template <class Range, class Less = detail::DefaultLess<const Range>>
Integer count_derangements(const Range& items, Less less = {}) {
  return *Derangements(CodedItems(detail::owned_copy(items), less).codes()).count();
}

}  // namespace nqueens
