#include "api/choice.hpp"

#include "board/small_board.hpp"
#include "color_split/count.hpp"
#include "complete/search.hpp"

namespace nqueens::detail {

Algorithm fastest_counter(const Board& board, Monitor& monitor) {
  constexpr int kLargestForBitboard = 11;
  if (board.size() <= kLargestForBitboard) return Algorithm::bitboard;
  if (board.is_empty()) return Algorithm::color_split;
  if (board.size() > SmallBoard::max_size) return Algorithm::search;
  OpenLines open(board, monitor);
  const double search_seconds = Search(open, monitor).estimate_count_seconds();
  return search_seconds <= color_split::expected_seconds(SmallBoard(board))
             ? Algorithm::search
             : Algorithm::color_split;
}

Algorithm listing_algorithm(std::uint64_t size, const ListOptions& options) {
  // Beyond this a list is seldom wanted whole, and the search finds its first solutions far sooner.
  constexpr std::uint64_t kLargestForBitboard = 20;
  if (options.algorithm != Algorithm::automatic) return options.algorithm;
  return options.any_order && !options.unique && size > kLargestForBitboard ? Algorithm::search
                                                                            : Algorithm::bitboard;
}

}  // namespace nqueens::detail
