#include "color_split/cost_model.hpp"

#include <algorithm>

#include "color_split/lines.hpp"

namespace nqueens::detail::color_split {
namespace {

// These steer no count, only time. To fit one again: bench/refit.py NAME VALUE... -- COMMAND.

/// Diagonals differ in length, and act like this many equal ones in each direction, for each row of
/// the board. It sizes blocks and keys: `count 20 --threads 1`.
constexpr double kDiagonalsPerRow = 0.75;

/// A join's work grows with the pairs of placements, and a frontier's only with the nodes that stay
/// alive. The join wins up to this size, and while the heavy color has at most this many queens:
/// `count 22 --plan` and `count 24 --plan`, whose core-hours are the measure.
constexpr int kLargestAlwaysJoined = 22;
constexpr int kMostJoinedQueens = 13;

/// Nanoseconds for each expected node. They are right when the progress of `count 20` and of
/// `count 24 --checkpoint FILE --part 1/200` predicts the time left from the start.
constexpr double kJoinCostPerNode = 0.4;
constexpr double kFrontierCostPerNode = 0.8;

/// The chance that a random square is on neither diagonal of the queens of its color.
double chance_to_be_safe(int size, int queens) {
  const double free = std::max(1 - queens / (kDiagonalsPerRow * size + 0.1), 0.05);
  return free * free;
}

/// The nodes of one color's search in a slice.
double expected_nodes(int size, Color color, int odd_lines) {
  const Parity meets_odd_columns = color == Color::white ? kOdd : kEven;
  const int first = queens_of(color, size, meets_odd_columns, odd_lines);
  double width = expected_placements(size, first);
  double nodes = width;
  for (int placed = first; placed < queens_of(color, size, odd_lines); ++placed) {
    width *= (line_count(size, kEven) - (placed - first)) * chance_to_be_safe(size, placed);
    nodes += width;
  }
  return nodes;
}

}  // namespace

double expected_placements(int size, int queens) {
  double placements = 1;
  for (int placed = 0; placed < queens; ++placed) {
    placements *= (queens - placed) * chance_to_be_safe(size, placed);
  }
  return placements;
}

bool join_is_faster(int size, int odd_lines) {
  return size <= kLargestAlwaysJoined ||
         queens_of(heavy_color(size, odd_lines), size, odd_lines) <= kMostJoinedQueens;
}

double expected_slice_cost(int size, int odd_lines) {
  const double nodes =
      expected_nodes(size, Color::white, odd_lines) + expected_nodes(size, Color::black, odd_lines);
  return nodes * (join_is_faster(size, odd_lines) ? kJoinCostPerNode : kFrontierCostPerNode);
}

std::uint64_t most_bytes_per_thread(int size) {
  const bool joins_long_lists = size >= 19 && join_is_faster(size, size / 4);
  return std::uint64_t{joins_long_lists ? 40U : 2U} << 20;
}

}  // namespace nqueens::detail::color_split
