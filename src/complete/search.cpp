#include "complete/search.hpp"

#include "complete/matching.hpp"
#include "complete/rounds.hpp"
#include "complete/subtree.hpp"

namespace nqueens::detail {

Search::Search(OpenLines& open, Monitor& monitor, Positions positions)
    : open_(open), monitor_(monitor) {
  if (open.impossible || monitor.stopped()) return;
  squares_.emplace(open);
  if (!narrow_by_matching(*squares_, monitor) || !has_enough_diagonals(*squares_, monitor) ||
      monitor.stopped())
    return;
  if (positions == Positions::fastest && squares_->size() > 0) make_ = lane_positions(*squares_);
  if (!make_) make_ = plain_positions(*squares_);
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
  write_placement(found.columns);
  return found.outcome;
}

std::optional<std::uint64_t> Search::count() {
  if (monitor_.stopped()) return std::nullopt;
  return make_ ? count_in_rounds(make_, monitor_) : 0;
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
  const Subtree::Visitor pass_on = [&](const Position& solved) {
    write_placement(solved.columns());
    // The visitor of a huge board may take long over each solution.
    if (!visit(open_.placement)) monitor_.stop();
    return !monitor_.should_stop();
  };
  while (!tree.finished() && !monitor_.stopped()) {
    tree.search(*position, kStepsPerReport, pass_on, monitor_);
    monitor_.report(1 - static_cast<double>(tree.share_left()) / Subtree::whole);
  }
}

// Knuth's estimate: a random descent stands for as many nodes as the product of its choices.
double Search::estimate_count_seconds() {
  constexpr int kDescents = 100;
  constexpr double kSecondsPerNode = 100e-9;
  if (!make_) return 0;
  const auto position = make_();
  Random random(0);
  double nodes = 0;
  for (int descent = 0; descent < kDescents; ++descent) {
    double width = 1;
    for (Step step = position->restart(&random); step.kind == Step::branch;) {
      width *= step.options;
      nodes += width;
      step = position->take(step.square);
    }
  }
  return nodes / kDescents * kSecondsPerNode;
}

}  // namespace nqueens::detail
