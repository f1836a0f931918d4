#include "api/notation.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "notation/board_writer.hpp"
#include "nqueens/error.hpp"
#include "support/quote.hpp"

namespace nqueens {
namespace {

// In the order of the enumeration.
constexpr std::array<std::string_view, 6> kFormatNames = {"vector", "grid", "squares",
                                                          "fen",    "json", "svg"};

void check_options(const WriteOptions& options, std::uint64_t size) {
  if (options.base != 0 && options.base != 1) throw Error("the base is 0 or 1");
  detail::check_format_size(options.format, size);
}

Board board_of(PlacementView placement) {
  std::vector<Square> queens;
  queens.reserve(placement.size());
  for (int row = 0; row < std::ssize(placement); ++row) queens.push_back({row, placement[row]});
  return Board(std::ssize(placement), std::move(queens));
}

}  // namespace

void detail::check_format_size(Format format, std::uint64_t size) {
  const std::uint64_t limit = format == Format::svg ? 1'000 : 10'000;
  if ((format != Format::svg && format != Format::grid) || size <= limit) return;
  throw Error(fmt::format("size {} is past the limit of {} for format {}; use vector", size, limit,
                          kFormatNames.at(static_cast<std::size_t>(format))));
}

void detail::check_sheet_size(const Board& board, std::uint64_t solutions) {
  constexpr std::uint64_t kMostShapes = 2'000'000;
  const std::uint64_t limit =
      kMostShapes / std::max<std::uint64_t>(1, board.size() + board.blocked().size());
  if (solutions <= limit) return;
  throw Error(
      fmt::format("one picture holds at most {} solutions of this board; set a limit", limit));
}

Format format_named(std::string_view name) {
  const auto* found = std::find(kFormatNames.begin(), kFormatNames.end(), name);
  if (found == kFormatNames.end()) {
    throw Error("no format is named " + detail::quote(name) +
                "; the names are vector, grid, squares, fen, json, svg");
  }
  return static_cast<Format>(found - kFormatNames.begin());
}

std::string to_text(PlacementView placement, const WriteOptions& options) {
  check_options(options, placement.size());
  return to_text(board_of(placement), options);
}

std::string to_text(const Board& board, const WriteOptions& options) {
  check_options(options, board.size());
  return options.format == Format::svg ? detail::draw_board(board)
                                       : detail::write_board(board, options);
}

std::string to_svg_sheet(const Board& board, std::span<const Placement> solutions) {
  detail::check_format_size(Format::svg, board.size());
  detail::check_sheet_size(board, solutions.size());
  for (const Placement& solution : solutions) {
    if (board_of(solution).size() != board.size()) {
      throw Error("a solution's size is not that of the board");
    }
  }
  return detail::draw_solutions(board, solutions);
}

}  // namespace nqueens
