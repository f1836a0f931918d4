#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>

#include "nqueens/variants.hpp"
#include "support/monitor.hpp"
#include "tasks/judge/codes.hpp"
#include "tasks/judge/judgement.hpp"

namespace nqueens::detail::judge {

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

  /// As in Symptoms.
  std::uint64_t fingerprint() const;
  /// As a vector, numbered as the answer is.
  std::string text_of(PlacementView columns) const;

  Coder coder;
  std::deque<Entry> solutions;  ///< in order, each once
  std::uint64_t listed = 0;
  Claims claims;
  Findings invalid;
  Findings repeated;
  bool are_all_alike = true;

 private:
  /// Valid until the next call. The position must be a solution, or have one queen in each row.
  PlacementView columns_of(const variants::Problem& position);
  void check_can_list() const;
  void add(const variants::ReadProblem& read);
  void note_invalid(std::uint64_t key);
  void drop_repeats(Monitor& monitor);

  const variants::Problem& problem_;
  int base_;
  Placement columns_;
  std::uint64_t last_invalid_ = 0;  // its key
  std::uint64_t of_invalid_ = 0;    // their part of the fingerprint
};

}  // namespace nqueens::detail::judge
