#include "color_split/cost_model.hpp"

#include <algorithm>

#include "color_split/lines.hpp"

namespace nqueens::detail::color_split {
namespace {

/// The chance that a random square is on neither diagonal of the queens of its color. Diagonals
/// differ in length, and act like 0.75 n equal ones in each direction.
double chance_to_be_safe(int size, int queens) {
  const double free = std::max(1 - queens / (0.75 * size + 0.1), 0.05);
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

// A join's work grows with the pairs of placements, and a frontier's only with the nodes that stay
// alive. These are the measured crossovers.
bool join_is_faster(int size, int odd_lines) {
  return size <= 22 || queens_of(heavy_color(size, odd_lines), size, odd_lines) <= 13;
}

double expected_slice_cost(int size, int odd_lines) {
  const double nodes =
      expected_nodes(size, Color::white, odd_lines) + expected_nodes(size, Color::black, odd_lines);
  return nodes * (join_is_faster(size, odd_lines) ? 0.4 : 0.8);
}

std::uint64_t most_bytes_per_thread(int size) {
  const bool joins_long_lists = size >= 19 && join_is_faster(size, size / 4);
  return std::uint64_t{joins_long_lists ? 40U : 2U} << 20;
}

}  // namespace nqueens::detail::color_split
