// Checks each rule directly, and shares no code with any solver, not even rule_lines(), so that one
// mistake cannot be made on both sides.
#include <algorithm>
#include <array>
#include <cstdlib>
#include <string>
#include <unordered_set>
#include <utility>

#include "nqueens/error.hpp"
#include "nqueens/verify.hpp"

namespace nqueens {
namespace {

using variants::Problem;

/// A placement, seen as a sorted list of squares.
class PlacedQueens {
 public:
  explicit PlacedQueens(PlacementView columns) : columns_(columns) {
    for (const int column : columns) {
      if (column >= 0 && column < std::ssize(columns)) continue;
      throw Error("column " + std::to_string(column) +
                  " (counting from 0) is off a board of size " + std::to_string(size()));
    }
  }
  std::size_t size() const { return columns_.size(); }
  Square operator[](std::size_t row) const { return {static_cast<int>(row), columns_[row]}; }

 private:
  PlacementView columns_;
};

/// The lines that hold a queen: a bit for each, unless the board is huge and nearly empty.
class TakenLines {
 public:
  TakenLines(std::size_t lines, std::size_t queens) : dense_(lines / 256 <= queens ? lines : 0) {}

  /// Returns false if the line was taken already.
  bool take(std::size_t line) {
    if (dense_.empty()) return sparse_.insert(line).second;
    if (dense_[line]) return false;
    dense_[line] = true;
    return true;
  }

 private:
  std::vector<bool> dense_;
  std::unordered_set<std::size_t> sparse_;
};

/// The same for a board of up to `kLargest`, with no memory to allocate.
class FewTakenLines {
 public:
  static constexpr std::size_t kLargest = 32;

  bool take(std::size_t line) { return !std::exchange(taken_[line], true); }

 private:
  std::array<bool, 6 * kLargest> taken_{};
};

/// Queens in reading order, as PlacedQueens or a span of squares, and the rules to judge them by.
template <class Queens>
struct Answer {
  Queens queens;
  variants::Shape shape;
  const variants::Rules& rules;

  Verdict check_rules() const {
    if (shape.rows == 0 || shape.columns == 0) return {Fault::wrong_size};
    if (rules.regions && rules.stars > 1) return check_stars(*rules.regions);
    const std::size_t side = std::max(shape.rows, shape.columns);
    Verdict verdict = side <= FewTakenLines::kLargest
                          ? first_attack(side, FewTakenLines())
                          : first_attack(side, TakenLines(6 * side, queens.size()));
    if (verdict.valid()) verdict = check_number();
    return verdict.valid() ? check_symmetry() : verdict;
  }

  /// The rules must hold, here and below.
  Verdict check_obeys(const Problem& problem) const {
    if (shape != problem.shape()) return {Fault::wrong_size};
    for (const Square given : problem.queens()) {
      if (!has_queen_on(given)) return {Fault::given_missing, given};
    }
    return check_avoids(problem.blocked());
  }

  Verdict check_avoids(const std::vector<Square>& blocked) const {
    for (const Square square : blocked) {
      if (has_queen_on(square)) return {Fault::on_blocked, square};
    }
    return {};
  }

  bool has_queen_on(Square square) const {
    if constexpr (std::ranges::range<Queens>) {
      if (std::ssize(queens) != shape.rows)
        return std::binary_search(queens.begin(), queens.end(), square);
    }
    return queens[square.row] == square;
  }

  Fault attack_between(Square a, Square b) const {
    // On a torus, the shorter way round.
    const auto apart = [&](int one, int other) {
      const int steps = std::abs(one - other);
      return rules.torus ? std::min(steps, shape.rows - steps) : steps;
    };
    const int down = apart(a.row, b.row);
    const int across = apart(a.column, b.column);
    if (down == 0) return Fault::same_row;
    if (across == 0) return Fault::same_column;
    if (rules.regions) {
      if (rules.regions->region_of(a) == rules.regions->region_of(b)) return Fault::same_region;
      return down == 1 && across == 1 ? Fault::touching : Fault::none;
    }
    if (down == across) return Fault::same_diagonal;
    const bool is_leap = std::min(down, across) == 1 && std::max(down, across) == 2;
    return rules.piece == variants::Piece::amazon && is_leap ? Fault::knight_move : Fault::none;
  }

  template <class Taken>
  [[gnu::flatten]] Verdict first_attack(std::size_t side, Taken taken) const {
    const std::size_t diagonals = rules.torus ? side : 2 * side;
    const auto wrapped = [&](std::size_t line) {
      return line < diagonals ? line : line - diagonals;
    };
    const bool has_regions = rules.regions.has_value();
    const bool has_leaps = rules.piece == variants::Piece::amazon;
    for (std::size_t i = 0; i < queens.size(); ++i) {
      const std::size_t row = queens[i].row;
      const std::size_t column = queens[i].column;
      const bool on_new_lines = !has_regions && taken.take(row) && taken.take(side + column) &&
                                taken.take(2 * side + wrapped(row + column)) &&
                                taken.take(4 * side + wrapped(side + row - column));
      if (on_new_lines && !has_leaps) continue;
      for (std::size_t earlier = 0; earlier < i; ++earlier) {
        // A knight's move comes from the two queens before, or round a torus, from the first two.
        if (on_new_lines && earlier == 2) earlier = std::max(earlier, i - 2);
        const Fault fault = attack_between(queens[earlier], queens[i]);
        if (fault != Fault::none) return {fault, queens[earlier], queens[i]};
      }
    }
    return {};
  }

  Verdict check_stars(const variants::Regions& regions) const {
    constexpr std::array kFaults = {Fault::same_row, Fault::same_column, Fault::same_region};
    std::array<std::array<int, variants::Regions::max_size>, kFaults.size()> stars_on{};
    const auto lines_of = [&](Square star) {
      return std::array{star.row, star.column, regions.region_of(star)};
    };
    for (std::size_t i = 0; i < queens.size(); ++i) {
      const Square star = queens[i];
      for (std::size_t earlier = 0; earlier < i; ++earlier) {
        if (star.row - queens[earlier].row <= 1 &&
            std::abs(star.column - queens[earlier].column) <= 1)
          return {Fault::touching, queens[earlier], star};
      }
      for (std::size_t kind = 0; kind < kFaults.size(); ++kind) {
        if (++stars_on[kind][lines_of(star)[kind]] <= rules.stars) continue;
        std::size_t first = 0;
        while (lines_of(queens[first])[kind] != lines_of(star)[kind]) ++first;
        return {kFaults[kind], queens[first], star};
      }
    }
    // With no line too full, full rows leave no other line short.
    for (int row = 0; row < shape.rows; ++row) {
      if (stars_on[0][row] < rules.stars) return {Fault::empty_row, {row, 0}};
    }
    return {};
  }

  Verdict check_number() const {
    const std::int64_t wanted = rules.place.value_or(std::min(shape.rows, shape.columns));
    if (std::ssize(queens) == wanted) return {};
    if (wanted != shape.rows) return {Fault::wrong_number};
    int row = 0;
    while (row < std::ssize(queens) && queens[row].row == row) ++row;
    return {Fault::empty_row, {row, 0}};
  }

  Verdict check_symmetry() const {
    for (std::size_t i = 0; rules.symmetry != variants::Symmetry::none && i < queens.size(); ++i) {
      const Square queen = queens[i];
      const Square image =
          rules.symmetry == variants::Symmetry::half
              ? Square{shape.rows - 1 - queen.row, shape.columns - 1 - queen.column}
              : Square{queen.column, shape.rows - 1 - queen.row};
      if (!has_queen_on(image)) return {Fault::not_symmetric, queen, image};
    }
    return {};
  }
};

Answer<std::span<const Square>> answer_in(const Problem& position) {
  return {position.queens(), position.shape(), position.rules()};
}

Answer<PlacedQueens> answer_in(PlacementView placement) {
  static const variants::Rules classic;
  return {PlacedQueens(placement), std::ssize(placement), classic};
}

}  // namespace

Verdict verify(const Problem& position) {
  const auto answer = answer_in(position);
  const Verdict verdict = answer.check_rules();
  return verdict.valid() ? answer.check_avoids(position.blocked()) : verdict;
}

Verdict verify(const Problem& position, const Problem& to_obey) {
  const Verdict verdict = verify(position);
  return verdict.valid() ? answer_in(position).check_obeys(to_obey) : verdict;
}

Verdict verify(PlacementView placement) { return answer_in(placement).check_rules(); }

Verdict verify(PlacementView placement, const Problem& to_obey) {
  if (to_obey.classic() == nullptr) {
    if (std::ssize(placement) != to_obey.placement_size()) return {Fault::wrong_size};
    return verify(to_obey.with_placement(placement), to_obey);
  }
  const auto answer = answer_in(placement);
  const Verdict verdict = answer.check_rules();
  return verdict.valid() ? answer.check_obeys(to_obey) : verdict;
}

}  // namespace nqueens
