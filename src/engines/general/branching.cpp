#include "engines/general/branching.hpp"

#include <algorithm>
#include <cassert>
#include <climits>

namespace nqueens::detail::general {

Brancher::Brancher(const Model& model, Order order)
    : model_(model), order_(order), lines_through_(model.squares()) {
  const std::vector<RuleLine>& lines = model.lines();
  const int longer_side = std::max(model.shape().rows, model.shape().columns);
  for (int first = 0, end = 0; first < std::ssize(lines) && lines[first].is_in_family();
       first = end) {
    while (end < std::ssize(lines) && lines[end].kind == lines[first].kind) ++end;
    if (end - first > longer_side) continue;
    assert(families_.size() < kMostFamilies);
    for (int line = first; line < end; ++line) {
      for (const int square : lines[line].squares) lines_through_[square][families_.size()] = line;
    }
    families_.push_back({first, end});
  }
  free_squares_.resize(families_.back().end_line);
  if (model.star_layout() != nullptr) deducer_.emplace(*model.star_layout());
}

bool Brancher::deduce_in(Position& position) {
  const variants::Shape shape = model_.shape();
  deduce::Sheet sheet = deducer_->layout().empty_sheet();
  bool fits = true;
  position.placed.for_each([&](int number) {
    const Square queen = square_numbered(number, shape);
    fits = fits && sheet.free.has(queen);
    if (fits) deducer_->layout().place(sheet, queen);
  });
  deduce::Patch free;
  position.free.for_each([&](int number) { free.add(square_numbered(number, shape)); });
  sheet.free &= free;
  if (!fits || !deducer_->run(sheet, deduce::Depth::groups)) return false;
  (free - sheet.free).for_each([&](Square gone) { position.free.remove(number_of(gone, shape)); });
  sheet.queens.for_each([&](Square queen) { position.placed.add(number_of(queen, shape)); });
  position.left = deduce::need_of(sheet, {0, sheet.open[0]});
  return true;
}

/// The line with the fewest free squares for each queen that it needs.
Branch Brancher::choose_for_stars(const Position& position) const {
  Branch best{};
  double fewest = INT_MAX;
  for (int index = 0; index < std::ssize(free_squares_); ++index) {
    const RuleLine& line = model_.lines()[index];
    if (free_squares_[index] == 0) continue;
    if (order_ == Order::by_rows) return {&line, false};
    const auto is_placed = [&](int square) { return position.placed.has(square); };
    const auto need =
        static_cast<double>(line.holds - std::ranges::count_if(line.squares, is_placed));
    if (free_squares_[index] / need >= fewest) continue;
    fewest = free_squares_[index] / need;
    best.line = &line;
  }
  return best;
}

std::optional<Branch> Brancher::choose(const Position& position) {
  assert(position.left > 0);
  std::int16_t* const counts = free_squares_.data();
  std::fill(free_squares_.begin(), free_squares_.end(), 0);
  position.free.for_each([&, families = families_.size()](int square) {
    const auto& lines = lines_through_[square];
    ++counts[lines[0]];
    ++counts[lines[1]];
    for (std::size_t family = 2; family < families; ++family) ++counts[lines[family]];
  });
  if (deducer_) return choose_for_stars(position);

  Branch best{};
  int fewest_ways = INT_MAX;
  for (const auto [first, end] : families_) {
    std::int16_t open = 0;
    std::int16_t fewest = INT16_MAX;
    for (int line = first; line < end; ++line) {
      open += counts[line] > 0 ? 1 : 0;
      fewest = std::min<std::int16_t>(fewest, counts[line] > 0 ? counts[line] : INT16_MAX);
    }
    if (open < position.left) return std::nullopt;
    const bool has_spare = open > position.left;
    const int ways = fewest + (has_spare ? 1 : 0);
    if (order_ == Order::by_rows && ways > 1) {
      if (first > 0) continue;
      const auto row = std::find_if(counts, counts + end, [](int free) { return free > 0; });
      best = {&model_.lines()[row - counts], has_spare};
    } else if (ways < fewest_ways) {
      fewest_ways = ways;
      best = {&model_.lines()[std::find(counts + first, counts + end, fewest) - counts], has_spare};
    }
  }
  return best;
}

std::vector<Position> Brancher::children(const Position& position) {
  const std::optional<Branch> branch = choose(position);
  if (!branch) return {};
  std::vector<Position> children;
  Position without = position;
  for (const int square : branch->line->squares) {
    if (!without.free.has(square)) continue;
    model_.place(without, square, children.emplace_back(without));
    if (!narrow(children.back())) children.pop_back();
    model_.exclude(without, square);
  }
  if (branch->may_stay_empty) children.push_back(without);
  return children;
}

}  // namespace nqueens::detail::general
