#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "nqueens/control.hpp"
#include "nqueens/variants/problem.hpp"

namespace nqueens::puzzles {

struct Book {
  std::string html{};  ///< empty unless complete
  std::optional<StoppedBy> stopped_by{};
  bool complete = false;
};

/// One HTML file to print on A4 or Letter: numbered puzzles with their difficulty, and the answers
/// at the back. Throws Error for a puzzle that has no solution, or that hints_for() does not take.
Book make_book(std::span<const variants::Problem> puzzles, const Control& control = {});

/// Throws Error past 1,000 puzzles.
void check_book_holds(std::uint64_t puzzles);

}  // namespace nqueens::puzzles
