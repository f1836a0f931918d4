#include "engines/complete/search.hpp"

#include <algorithm>

#include "engines/complete/completion.hpp"
#include "engines/complete/matching.hpp"
#include "engines/complete/rounds.hpp"
#include "engines/complete/subtree.hpp"
#include "support/descents.hpp"
#include "system.hpp"

namespace nqueens::detail::complete {

std::optional<FreeSquares> narrowed_squares(const OpenLines& open, Monitor& monitor) {
  if (open.impossible || monitor.stopped()) return std::nullopt;
  FreeSquares squares(open);
  if (!narrow_by_matching(squares, monitor) || !has_enough_diagonals(squares, monitor) ||
      monitor.stopped())
    return std::nullopt;
  return squares;
}

Search::Search(OpenLines& open, Monitor& monitor, Positions positions)
    : open_(open), monitor_(monitor), squares_(narrowed_squares(open, monitor)) {
  if (!squares_) return;
  make_ =
      positions == Positions::fastest ? fastest_positions(*squares_) : plain_positions(*squares_);
}

void Search::write_placement(const std::vector<int>& columns) {
  for (int row = 0; row < std::ssize(columns); ++row) {
    const Square queen = squares_->original({row, columns[row]});
    open_.placement[queen.row] = queen.column;
  }
}

Outcome Search::solve(std::uint64_t seed, std::uint64_t most_rounds) {
  if (!make_) return monitor_.stopped() ? Outcome::unknown : Outcome::none;
  const Found found = find_in_rounds(make_, {&*squares_, seed, most_rounds}, monitor_);
  nodes_ += found.nodes;
  write_placement(found.columns);
  return found.outcome;
}

std::optional<std::uint64_t> Search::count() {
  if (monitor_.stopped()) return std::nullopt;
  return make_ ? count_in_rounds(make_, monitor_) : 0;
}

Integer count_by_parts(const OpenLines& open, Monitor& monitor) {
  const std::optional<FreeSquares> squares = narrowed_squares(open, monitor);
  if (!squares) return 0;
  std::vector<FreeSquares> parts = squares->independent_parts();
  std::erase_if(parts, [](const FreeSquares& part) { return part.size() == 1; });
  // A part without a solution must not wait behind one with too many to count.
  for (const FreeSquares& part : std::span(parts).subspan(parts.empty() ? 0 : 1)) {
    if (find_in_rounds(fastest_positions(part), {&part}, monitor).outcome != Outcome::solved)
      return 0;
  }
  Integer product = 1;
  for (const FreeSquares& part : parts) {
    if (product > 0)
      product *= to_integer(count_in_rounds(fastest_positions(part), monitor).value_or(0));
  }
  return product;
}

void Search::list(const SolutionVisitor& visit) {
  constexpr std::uint64_t kStepsPerReport = 1 << 16;
  if (!make_) return;
  // A search from the top may sink into a vast subtree without solutions. Around one there are
  // more.
  const Found first = find_in_rounds(make_, {&*squares_}, monitor_);
  if (first.outcome != Outcome::solved) return;
  const auto position = make_();
  Subtree tree;
  tree.lead_to(first.columns, *position);
  const Subtree::Visitor pass_on = [&](const SearchState& solved) {
    write_placement(solved.columns());
    if (!visit(open_.placement)) monitor_.stop(StoppedBy::limit);
    return !monitor_.stopped();
  };
  while (!tree.finished() && !monitor_.stopped()) {
    tree.search(*position, kStepsPerReport, pass_on, monitor_);
    monitor_.report(1 - static_cast<double>(tree.share_left()) / Subtree::whole);
  }
}

double estimate_nodes(const PositionMaker& make, int descents, Monitor& monitor) {
  const auto position = make();
  Random random(0);
  const TreeSize tree(descents, [&](auto step) {
    if (monitor.should_stop()) return;
    for (Juncture next = position->restart(&random); next.kind == Juncture::branch;
         next = position->take(next.square)) {
      step(next.options);
    }
  });
  return tree.below(0);
}

double Search::time_count() {
  constexpr double kTrialSeconds = 0.5;
  constexpr std::uint64_t kTrialSteps = 1 << 12;
  if (!make_) return 0;
  double start = system::thread_seconds();
  double nodes = 0;
  for (int descents = 1; system::thread_seconds() - start < kTrialSeconds && !monitor_.stopped();
       descents *= 2) {
    nodes = estimate_nodes(make_, descents, monitor_);
  }

  // Short searches from random places show how long a step takes. A node takes about one.
  const auto position = make_();
  Random random(0);
  double steps = 0;
  for (start = system::thread_seconds();
       system::thread_seconds() - start < kTrialSeconds && !monitor_.stopped();) {
    steps += static_cast<double>(Subtree().search(
        *position, kTrialSteps, [](const SearchState&) { return true; }, monitor_, &random));
  }
  return nodes * (system::thread_seconds() - start) / steps;
}

std::uint64_t most_bytes_per_thread(const Board& board) {
  constexpr std::uint64_t kTables = 18 << 20;
  const std::uint64_t open_rows =
      std::max<std::int64_t>(board.size() - std::ssize(board.queens()), 0);
  return kTables + 4 * open_rows * open_rows + board.size() * kCompletionBytesPerRow;
}

}  // namespace nqueens::detail::complete
