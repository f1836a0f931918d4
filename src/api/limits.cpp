#include "api/limits.hpp"

#include <fmt/core.h>

#include "api/choice.hpp"
#include "board/small_board.hpp"
#include "complete/free_squares.hpp"
#include "nqueens/error.hpp"

namespace nqueens::detail {
namespace {

constexpr std::string_view kForLargeBoards =
    "estimate (how many solutions), sample (random ones) or solve (one)";

void check_mask_size(std::uint64_t size, Algorithm algorithm, std::string_view advice) {
  // The permutation method's node count passes 64 bits after size 20.
  const std::uint64_t limit = algorithm == Algorithm::permutation ? 20 : SmallBoard::max_size;
  if (size <= limit) return;
  throw Error(
      fmt::format("size {} is past the limit of {} for algorithm {}; for large boards use {}, {}",
                  size, limit, name(algorithm), advice, kForLargeBoards));
}

void check_open_rows(std::uint64_t size, std::uint64_t given_queens) {
  if (size <= given_queens + FreeSquares::max_size) return;
  throw Error(fmt::format("{} open rows are past the limit of {} for algorithm search; use {}",
                          size - given_queens, FreeSquares::max_size, kForLargeBoards));
}

}  // namespace

void check_exhaustive_size(std::uint64_t size, Algorithm algorithm) {
  check_mask_size(size, algorithm, "list --any-order (some solutions)");
}

void check_count_size(const Board& board, Algorithm algorithm) {
  if (board.is_empty()) return check_exhaustive_size(board.size(), algorithm);
  if (algorithm == Algorithm::automatic || algorithm == Algorithm::search) {
    return check_open_rows(board.size(), board.queens().size());
  }
  check_mask_size(board.size(), algorithm, "--algorithm search");
}

void check_list_size(std::uint64_t size, const ListOptions& options, std::uint64_t given_queens) {
  if (options.unique && size > SmallBoard::max_size) {
    throw Error(
        fmt::format("unique applies up to size {}; for large boards leave it out, and use "
                    "--any-order, {}",
                    SmallBoard::max_size, kForLargeBoards));
  }
  if (listing_algorithm(size, options) != Algorithm::search) {
    return check_mask_size(size, options.algorithm,
                           options.algorithm == Algorithm::automatic
                               ? "--any-order"
                               : "--algorithm search --any-order");
  }
  if (!options.any_order) {
    throw Error("algorithm search lists in an order of its own; allow that with --any-order");
  }
  check_open_rows(size, given_queens);
}

void check_color_split(Algorithm algorithm, std::string_view needed_by) {
  if (algorithm == Algorithm::automatic || algorithm == Algorithm::color_split) return;
  throw Error(
      fmt::format("{} works with algorithm color-split only, not {}", needed_by, name(algorithm)));
}

void check_unique_applies(const Board& board) {
  if (board.is_empty()) return;
  throw Error(
      "unique applies to empty boards only: given queens and blocked squares break the symmetry");
}

}  // namespace nqueens::detail
