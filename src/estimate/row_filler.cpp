#include "estimate/row_filler.hpp"

#include <algorithm>
#include <cmath>

#include "estimate/log_math.hpp"

namespace nqueens::detail {

double RowFiller::fill(const PartialBoard& parent, int rows_left, Random& random,
                       PartialBoard& child, Placement& columns) {
  const int to_fill = parent.open_rows() - rows_left;
  child.size = parent.size;
  child.dense = parent.dense;
  child.weights = parent.weights;
  child.rows.assign(parent.rows.begin() + to_fill, parent.rows.end());
  sums_.resize(parent.size + Lines::kBlock);

  auto aged_for = static_cast<float>(parent.open_rows());
  const auto age_to = [&](float open_rows) {
    age_diagonals(child.weights, open_rows / aged_for);
    aged_for = open_rows;
  };
  // The weights are set for the middle of each batch of rows. Longer batches would add variance.
  const int batch = static_cast<int>(3 * std::sqrt(aged_for)) + 1;
  LogProduct odds;
  for (int start = 0; start < to_fill; start += batch) {
    const int count = std::min(batch, to_fill - start);
    age_to(static_cast<float>(parent.open_rows() - start - 0.5 * count));
    for (const OpenRow& open : std::span(parent.rows).subspan(start, count)) {
      const auto cells = std::span(parent.cells).subspan(open.first_cell, open.cell_count);
      const Draw draw = parent.dense
                            ? draw_column(DenseRow(child, open.row), random.uniform(), sums_.data())
                            : draw_cell(child, cells, random.uniform());
      if (draw.weight == 0) return kLogZero;
      const Cell cell = parent.dense ? child.cell_at(open.row, draw.choice) : cells[draw.choice];
      child.occupy(cell);
      columns[open.row] = cell.board_column;
      odds.multiply(draw.total / draw.weight);
    }
  }
  age_to(static_cast<float>(rows_left));
  return odds.log();
}

Draw RowFiller::draw_cell(const PartialBoard& board, std::span<const Cell> cells, double uniform) {
  float total = 0;
  float* sum = sums_.data();
  for (const Cell cell : cells) *sum++ = total += board.weight(cell);
  if (total == 0) return {};
  const double target = uniform * total;
  int choice = 0;
  for (int left = static_cast<int>(cells.size()); left > 1; left -= left / 2) {
    choice += (sums_[choice + left / 2 - 1] <= target ? 1 : 0) * (left / 2);
  }
  return {.choice = choice, .weight = board.weight(cells[choice]), .total = total};
}

}  // namespace nqueens::detail
