#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "nqueens/board.hpp"

namespace nqueens::cli {

struct PageOptions {
  std::size_t most_steps = 0;  ///< how many of a search the page holds at once
  int base = 1;                ///< the number of the first row and column
  std::uint64_t seed = 0;      ///< for the local search
};

/// The whole explorer, with a button for each of these boards. Nothing in it but numbers comes from
/// the user, so there is no text to escape.
std::string explorer_page(const std::vector<Board>& boards, const PageOptions& options);

/// The folder web/ as one page that lacks only its data. The build generates this function.
std::string_view page_template();

}  // namespace nqueens::cli
