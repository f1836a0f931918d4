// Takes the place of the few functions for which the GPU back end would need fmt or Highway.

#include <utility>
#include <vector>

#include "engines/color_split/counters.hpp"
#include "nqueens/board.hpp"

namespace nqueens {

Board::Board(std::int64_t size, std::vector<Square> queens, std::vector<Square> blocked)
    : size_(static_cast<int>(size)),
      squares_(std::make_shared<const Squares>(Squares{std::move(queens), std::move(blocked)})) {}

namespace detail::color_split {

std::unique_ptr<UnitCounter> make_frontier_counter(const Scheme& scheme) {
  return make_scalar_counter(scheme);
}

}  // namespace detail::color_split
}  // namespace nqueens
