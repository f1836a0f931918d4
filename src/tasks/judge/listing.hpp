#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>

#include "nqueens/variants.hpp"
#include "support/monitor.hpp"
#include "tasks/judge/codes.hpp"
#include "tasks/judge/ledger.hpp"

namespace nqueens::detail::judge {

inline constexpr std::size_t kExamples = 3;

/// What the invalid boards of an answer have in common.
struct Clashes {
  bool column = false;
  bool rising = false;
  bool falling = false;
  bool between_neighbors = false;  ///< on a diagonal, in rows next to each other
  bool other = false;              ///< some board lacks a queen in a row, or is of another size
  std::uint64_t of_other_size = 0;
};

/// The boards of an answer, sorted out.
class Listing {
 public:
  /// Reads to the end. Throws Stopped if the monitor stops it.
  Listing(std::istream& answer, const variants::Problem& problem, const ReadOptions& options,
          Monitor& monitor);

  struct Entry {
    Code code;
    /// A program may show each solution in two notations, and that repeats none.
    std::uint64_t notation : 4;
    std::uint64_t line : 60;

    friend bool operator<(const Entry& a, const Entry& b) {
      if (a.code != b.code) return a.code < b.code;
      return a.notation != b.notation ? a.notation < b.notation : a.line < b.line;
    }
  };

  bool contains(PlacementView solution) const;
  /// As a vector, numbered as the answer is.
  std::string text_of(PlacementView columns) const;

  Coder coder;
  std::deque<Entry> solutions;  ///< in order, each once
  std::uint64_t listed = 0;
  Claims claims;
  Findings invalid;
  Findings repeated;
  Clashes clashes;

 private:
  /// Valid until the next call. The position must be a solution, or have one queen in each row.
  PlacementView columns_of(const variants::Problem& position);
  void check_can_list() const;
  void add(const variants::ReadProblem& read);
  void note_clashes(const Board& position, const Board& board);
  void drop_repeats(Monitor& monitor);

  const variants::Problem& problem_;
  int base_;
  Placement columns_;
};

}  // namespace nqueens::detail::judge
