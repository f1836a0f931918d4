#include "nqueens/solve.hpp"

#include <fmt/format.h>

#include "api/limits.hpp"
#include "engines/complete/completion.hpp"
#include "engines/general/solving.hpp"
#include "engines/general/walk.hpp"
#include "engines/large/construction.hpp"
#include "engines/large/local_search.hpp"
#include "engines/textbook/textbook.hpp"
#include "engines/textbook/tries.hpp"
#include "nqueens/verify.hpp"
#include "support/memory.hpp"

namespace nqueens {
namespace {

using namespace detail;

void check_variant_solves(const variants::Problem& variant, Algorithm algorithm) {
  if (algorithm == Algorithm::search)
    check_fits_general_search(variant.shape(), "algorithm search");
  check_size(variant, general::Walk::max_side, "solve with " + variant_of(variant));
  require_memory(general::Walk::bytes_for(variant.shape()), "size " + name(variant.shape()));
}

void check_board_solves(const Extent& board, Algorithm algorithm) {
  if (textbook::is_textbook(algorithm)) return check_fits_masks(board, algorithm, {Remedy::search});
  check_size(board, Board::max_size,
             fmt::format("a solution held whole, as by algorithm {}; construct streams larger ones",
                         name(algorithm)));
  const std::uint64_t bytes =
      algorithm == Algorithm::local_search ? large::local_search_bytes(board.size)
      : algorithm == Algorithm::search     ? board.size * complete::kCompletionBytesPerRow
                                           : board.size * sizeof(int);
  require_memory(bytes, fmt::format("size {} by algorithm {}", board.size, name(algorithm)),
                 board.is_empty() ? "; construct streams a solution in almost none" : "");
}

SolveResult solve_by_textbook(const Board& board, Algorithm algorithm, Monitor& monitor) {
  SolveResult result{.outcome = Outcome::none, .algorithm = algorithm};
  const auto keep = [&](PlacementView solution) {
    result.placement.assign(solution.begin(), solution.end());
    return false;
  };
  if (board.size() > 0)
    result.nodes = textbook::list(algorithm, SmallBoard(board), keep, monitor).nodes;
  if (monitor.stopped())
    result.outcome = result.placement.empty() ? Outcome::unknown : Outcome::solved;
  return result;
}

SolveResult solve_by_tries(const Board& board, const SolveOptions& options, Monitor& monitor) {
  // Failures prove nothing, so after this many the search says whether to go on.
  constexpr std::uint64_t kTriesBeforeProof = 20;
  const std::uint64_t seed = options.seed.value_or(0);
  if (!large::empty_board_has_solution(board.size()) || find_obstacle(board))
    return {.outcome = Outcome::none, .algorithm = Algorithm::search};
  const textbook::OpenSquares squares(board);
  SolveResult result{.algorithm = options.algorithm};
  while (result.placement.empty() && !monitor.should_stop()) {
    if (result.tries == kTriesBeforeProof && !board.is_empty()) {
      SolveResult proof =
          solve(board, {.algorithm = Algorithm::search, .control = monitor.quiet_control()});
      if (proof.outcome == Outcome::none) return proof;
    }
    auto [solution, steps] = textbook::try_once(options.algorithm, squares, options.tuning,
                                                Random(seed, result.tries++), monitor);
    result.placement = std::move(solution);
    result.nodes += steps;
  }
  if (!result.placement.empty()) result.outcome = Outcome::solved;
  return result;
}

SolveResult solve_board(const Board& board, const SolveOptions& options, Monitor& monitor) {
  const Algorithm algorithm = algorithm_for(board, options);
  if (textbook::is_textbook(algorithm)) return solve_by_textbook(board, algorithm, monitor);
  if (textbook::can_fail(algorithm)) return solve_by_tries(board, options, monitor);
  const std::uint64_t seed = options.seed.value_or(0);
  SolveResult result;
  if (algorithm == Algorithm::search) {
    result = complete::solve(board, seed, monitor);
  } else if (!large::empty_board_has_solution(board.size())) {
    result.outcome = Outcome::none;
  } else {
    result.placement = algorithm == Algorithm::construct
                           ? large::constructed(board.size(), monitor)
                           : large::local_search(board.size(), seed, monitor);
    result.outcome = result.placement.empty() ? Outcome::unknown : Outcome::solved;
  }
  result.algorithm = algorithm;
  return result;
}

}  // namespace

Algorithm algorithm_for(const Extent& problem, const SolveOptions& options) {
  const Algorithm algorithm = options.algorithm;
  textbook::check_tuning(problem, algorithm, options.tuning);
  if (problem.variant) {
    using enum Algorithm;
    check_algorithm(*problem.variant, algorithm, "solve",
                    problem.variant->rules().regions
                        ? std::vector{search}
                        : std::vector{construct, local_search, search});
    return algorithm;
  }
  if (algorithm == Algorithm::automatic && problem.is_empty()) {
    return options.seed ? Algorithm::local_search : Algorithm::construct;
  }
  if (algorithm == Algorithm::automatic || algorithm == Algorithm::search) return Algorithm::search;
  if (textbook::can_fail(algorithm)) return algorithm;
  const bool is_textbook = textbook::is_textbook(algorithm);
  if (!is_textbook && algorithm != Algorithm::construct && algorithm != Algorithm::local_search) {
    throw Error(fmt::format("algorithm {} cannot solve; use construct, local-search or search",
                            name(algorithm)));
  }
  if (!is_textbook && !problem.is_empty()) {
    throw Error(
        fmt::format("algorithm {} takes no given queens or blocked squares", name(algorithm)),
        {Remedy::search});
  }
  if (algorithm != Algorithm::local_search && options.seed) {
    throw Error(fmt::format("algorithm {} has one answer, so it takes no seed; use local-search",
                            name(algorithm)));
  }
  return algorithm;
}

void check_limits(const Extent& problem, const SolveOptions& options) {
  const Algorithm algorithm = algorithm_for(problem, options);
  problem.variant ? check_variant_solves(*problem.variant, algorithm)
                  : check_board_solves(problem, algorithm);
}

SolveResult solve(const variants::Problem& problem, const SolveOptions& options) {
  check_limits(problem, options);
  const Board* board = problem.classic();
  Monitor monitor(options.control);
  SolveResult result = board != nullptr
                           ? solve_board(*board, options, monitor)
                           : general::solve(problem, options.algorithm, options.seed, monitor);
  const bool is_known = result.outcome != Outcome::unknown;
  return monitor.conclude(std::move(result), is_known);
}

}  // namespace nqueens
