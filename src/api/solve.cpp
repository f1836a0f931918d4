#include "api/solve.hpp"

#include <fmt/core.h>

#include "complete/completion.hpp"
#include "large/construction.hpp"
#include "large/local_search.hpp"
#include "large/memory.hpp"
#include "nqueens/error.hpp"

namespace nqueens {
namespace {

void check_memory(std::uint64_t size, std::uint64_t bytes) {
  constexpr int kMebibyte = 20;
  // Asking the system takes longer than solving a small board.
  if (bytes >> kMebibyte < 16) return;
  const std::uint64_t available = detail::available_memory();
  if (bytes <= available) return;
  throw Error(
      fmt::format("size {} needs {} MiB of memory, and {} MiB are left; choose a smaller one", size,
                  bytes >> kMebibyte, available >> kMebibyte),
      Error::Cause::system);
}

Placement constructed(int size, detail::Monitor& monitor) {
  Placement placement = detail::reserve_large<int>(size);
  const auto append = [&](std::span<const std::int64_t> columns) {
    placement.insert(placement.end(), columns.begin(), columns.end());
    return true;
  };
  if (!detail::stream_construction(size, append, monitor)) return {};
  return placement;
}

}  // namespace

Algorithm detail::solving_algorithm(bool board_is_empty, const SolveOptions& options) {
  const Algorithm algorithm = options.algorithm;
  if (algorithm == Algorithm::automatic && board_is_empty) {
    return options.seed ? Algorithm::local_search : Algorithm::construct;
  }
  if (algorithm == Algorithm::automatic || algorithm == Algorithm::search) return Algorithm::search;
  if (algorithm != Algorithm::construct && algorithm != Algorithm::local_search) {
    throw Error(fmt::format("algorithm {} cannot solve; use construct, local-search or search",
                            name(algorithm)));
  }
  if (!board_is_empty) {
    throw Error(fmt::format("algorithm {} takes no given queens or blocked squares; use search",
                            name(algorithm)));
  }
  if (algorithm == Algorithm::construct && options.seed) {
    throw Error("algorithm construct has one answer, so it takes no seed; use local-search");
  }
  return algorithm;
}

void detail::check_solve_size(std::uint64_t size, Algorithm algorithm) {
  if (size > Board::max_size) {
    throw Error(
        fmt::format("size {} is past the limit of {} for algorithm {}; construct goes further",
                    size, Board::max_size, name(algorithm)));
  }
  if (algorithm == Algorithm::local_search) {
    check_local_search_memory(static_cast<std::int64_t>(size));
  } else {
    check_memory(size,
                 size * (algorithm == Algorithm::search ? kCompletionBytesPerRow : sizeof(int)));
  }
}

SolveResult solve(const Board& board, const SolveOptions& options) {
  const Algorithm algorithm = detail::solving_algorithm(board.is_empty(), options);
  detail::check_solve_size(board.size(), algorithm);
  detail::Monitor monitor(options.control);
  const std::uint64_t seed = options.seed.value_or(0);

  SolveResult result;
  if (algorithm == Algorithm::search) {
    result = detail::complete(board, seed, monitor);
  } else if (!detail::empty_board_has_solution(board.size())) {
    result.outcome = Outcome::none;
  } else {
    result.placement = algorithm == Algorithm::construct
                           ? constructed(board.size(), monitor)
                           : detail::local_search(board.size(), seed, monitor);
    result.outcome = result.placement.empty() ? Outcome::unknown : Outcome::solved;
  }
  result.algorithm = algorithm;
  return result;
}

}  // namespace nqueens
