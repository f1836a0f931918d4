#include "api/choice.hpp"

#include <fmt/format.h>

#include "board/small_board.hpp"
#include "color_split/timing.hpp"
#include "color_split/work.hpp"
#include "complete/search.hpp"
#include "complete/work.hpp"
#include "nqueens/error.hpp"

namespace nqueens {

Algorithm detail::counting_algorithm(const Board& board, const CountOptions& options,
                                     Monitor& monitor) {
  // Where the lines cross in `nqueens compare 8..14 --threads 1`.
  constexpr int kLargestForBitboard = 11;
  // About a millisecond's worth.
  constexpr int kDescents = 100;
  if (options.device == Device::cuda) return Algorithm::color_split;
  if (options.algorithm != Algorithm::automatic) return options.algorithm;
  if (board.size() <= kLargestForBitboard) return Algorithm::bitboard;
  if (board.is_empty()) return Algorithm::color_split;
  if (board.size() > SmallBoard::max_size) return Algorithm::search;
  complete::OpenLines open(board, monitor);
  const double search_seconds =
      complete::Search(open, monitor).estimate_nodes(kDescents) * complete::kSecondsPerNode;
  return search_seconds <= color_split::expected_seconds(SmallBoard(board))
             ? Algorithm::search
             : Algorithm::color_split;
}

Algorithm detail::listing_algorithm(Extent board, const ListOptions& options) {
  // Beyond this a list is seldom wanted whole, and the search finds its first solutions far sooner.
  constexpr std::uint64_t kLargestForBitboard = 20;
  if (options.algorithm != Algorithm::automatic) return options.algorithm;
  return options.any_order && !options.unique && board.size > kLargestForBitboard
             ? Algorithm::search
             : Algorithm::bitboard;
}

Algorithm algorithm_for(Extent board, const SolveOptions& options) {
  const Algorithm algorithm = options.algorithm;
  if (algorithm == Algorithm::automatic && board.is_empty()) {
    return options.seed ? Algorithm::local_search : Algorithm::construct;
  }
  if (algorithm == Algorithm::automatic || algorithm == Algorithm::search) return Algorithm::search;
  if (algorithm != Algorithm::construct && algorithm != Algorithm::local_search) {
    throw Error(fmt::format("algorithm {} cannot solve; use construct, local-search or search",
                            name(algorithm)));
  }
  if (!board.is_empty()) {
    throw Error(
        fmt::format("algorithm {} takes no given queens or blocked squares", name(algorithm)),
        {Remedy::search});
  }
  if (algorithm == Algorithm::construct && options.seed) {
    throw Error("algorithm construct has one answer, so it takes no seed; use local-search");
  }
  return algorithm;
}

void detail::check_has_units(const CountOptions& options, std::string_view needed_by) {
  const Algorithm algorithm = options.algorithm;
  if (algorithm != Algorithm::automatic && algorithm != Algorithm::color_split &&
      algorithm != Algorithm::search) {
    throw Error(fmt::format("{} works with the algorithms color-split and search only, not {}",
                            needed_by, name(algorithm)));
  }
}

std::unique_ptr<detail::units::Work> detail::make_work(const Board& board, Algorithm algorithm,
                                                       Monitor& monitor) {
  if (algorithm == Algorithm::search) return complete::make_work(as_stored(board), monitor);
  return color_split::make_work(color_split::Scheme(SmallBoard(board)));
}

}  // namespace nqueens
