#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "nqueens/extent.hpp"

namespace nqueens::explorer {

inline constexpr std::uint64_t kMostSteps = 1'000'000;

struct PageOptions {
  /// How many of a search the page keeps in memory. It works the others out when it needs them.
  std::uint64_t most_steps = 300'000;
  int base = 1;            ///< the number of the first row and column
  std::uint64_t seed = 1;  ///< for the local search; fixed, so that links outlive a page
};

/// Throws Error for a variant, and for a board that is too large.
void check_takes(const Extent& problem);

/// Adds a board to those of a page, unless it is there. Throws Error as above, and for too many.
void add_board(std::vector<Board>& boards, const variants::Problem& problem);

/// The whole explorer, with a button for each of these boards. Nothing in it but numbers comes from
/// the user, so there is no text to escape. Throws Error if there is no board.
std::string page(const std::vector<Board>& boards, const PageOptions& options);

/// The folder web/ as one page that lacks only its data. The build generates this function.
std::string_view page_template();

}  // namespace nqueens::explorer
