#include "engines/general/search.hpp"

#include <algorithm>

namespace nqueens::detail::general {

LineSearch::LineSearch(const Model& model, Order order, Monitor& monitor)
    : model_(model),
      brancher_(model, order),
      monitor_(monitor),
      positions_(model.problem().queens_to_place() + 1, {SquareSet(model.squares())}),
      choices_(positions_.size()) {}

bool LineSearch::goes_on() {
  constexpr std::uint64_t kNodesPerLook = 256;
  if (++nodes_ % kNodesPerLook != 0) return !monitor_.stopped();
  if (course_.reports) monitor_.report(share_done_);
  return !monitor_.should_stop();
}

Wide LineSearch::count(const Position& position) {
  positions_[0] = position;
  return count_below(0);
}

Wide LineSearch::count_below(int depth) {
  Position& position = positions_[depth];
  if (!brancher_.narrow(position)) return 0;
  const int moves = position.left / model_.orbit_size();
  if (moves == 0) return 1;
  if (moves == 1) return position.free.size() / model_.orbit_size();
  if (moves == 2 && model_.star_layout() == nullptr)
    return goes_on() ? count_last_two_moves(depth) : 0;
  Wide solutions = 0;
  while (goes_on()) {
    const std::optional<Branch> branch = brancher_.choose(position);
    if (!branch) break;
    for (const int square : branch->line->squares) {
      if (!position.free.has(square)) continue;
      model_.place(position, square, positions_[depth + 1]);
      solutions += count_below(depth + 1);
      model_.exclude(position, square);
    }
    if (!branch->may_stay_empty) break;
  }
  return solutions;
}

/// Any two free orbits that do not attack each other will do, so no line need be chosen.
Wide LineSearch::count_last_two_moves(int depth) {
  SquareSet& free = positions_[depth].free;
  std::uint64_t pairs = 0;
  free.for_each([&](int square) {
    pairs += free.size_without(model_.attacks(square), square);
    free.remove(square);
  });
  return pairs / (model_.orbit_size() * model_.orbit_size());
}

bool LineSearch::list(const SolutionVisitor& visit, const Course& course) {
  const std::optional<Position>& start = model_.start();
  if (!start) return true;
  visit_ = &visit;
  course_ = course;
  course_.most_nodes = nodes_ + std::min(course.most_nodes, UINT64_MAX - nodes_);
  share_done_ = 0;
  placement_.assign(model_.problem().placement_size(), variants::no_queen);
  for (const Square queen : model_.problem().queens()) placement_[queen.row] = queen.column;
  positions_[0] = *start;
  return list_below(0, 1);
}

/// `share` is this node's part of the tree, taking the ways of each line to be alike.
bool LineSearch::list_below(int depth, double share) {
  Position& position = positions_[depth];
  const double share_after = share_done_ + share;
  const bool is_alive = brancher_.narrow(position);
  if (is_alive && position.left == 0 && !visit(position)) return false;
  for (bool more = is_alive && position.left > 0; more;) {
    if (!goes_on() || nodes_ > course_.most_nodes) return false;
    const std::optional<Branch> branch = brancher_.choose(position);
    if (!branch) break;
    more = branch->may_stay_empty;
    list_choices(*branch->line, depth);
    const double ways = static_cast<double>(choices_[depth].size()) * (more ? 2 : 1);
    for (const int square : choices_[depth]) {
      model_.place(position, square, positions_[depth + 1]);
      mark(square, true);
      if (!list_below(depth + 1, share / ways)) return false;
      mark(square, false);
      model_.exclude(position, square);
    }
    share /= 2;
  }
  share_done_ = share_after;
  return true;
}

bool LineSearch::visit(const Position& solved) {
  // Stars come by deduction too, so mark() has not seen them all.
  auto column = placement_.begin();
  solved.placed.for_each([&](int square) { *column++ = square % model_.shape().columns; });
  return (*visit_)(placement_);
}

void LineSearch::list_choices(const RuleLine& line, int depth) {
  std::vector<int>& choices = choices_[depth];
  choices.clear();
  for (const int square : line.squares) {
    if (positions_[depth].free.has(square)) choices.push_back(square);
  }
  if (course_.random != nullptr) course_.random->shuffle(choices);
  if (course_.first.empty()) return;
  const auto favored = std::find_if(choices.begin(), choices.end(), [&](int number) {
    const Square square = square_numbered(number, model_.shape());
    return std::ranges::count(course_.first.subspan(square.row * line.holds, line.holds),
                              square.column) > 0;
  });
  if (favored != choices.end()) std::rotate(choices.begin(), favored, favored + 1);
}

void LineSearch::mark(int square, bool has_queen) {
  for (int i = 0; i < model_.orbit_size(); ++i, square = model_.turned(square)) {
    const auto [row, column] = square_numbered(square, model_.shape());
    placement_[row] = has_queen ? column : variants::no_queen;
  }
}

}  // namespace nqueens::detail::general
