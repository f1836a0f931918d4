#pragma once

#include <cstdint>
#include <vector>

#include "engines/general/branching.hpp"
#include "nqueens/list.hpp"
#include "support/monitor.hpp"
#include "support/random.hpp"
#include "support/wide.hpp"

namespace nqueens::detail::general {

/// The exhaustive search, on one thread. In Order::by_rows, solutions come in lexicographic order.
class LineSearch {
 public:
  LineSearch(const Model& model, Order order, Monitor& monitor);

  /// Short if the monitor stopped it.
  Wide count(const Position& position);

  struct Course {
    std::uint64_t most_nodes = UINT64_MAX;
    Random* random = nullptr;  ///< to try each line's squares in a random order
    PlacementView first{};     ///< a solution to try before all others
    bool reports = false;      ///< whether its share of the tree is the call's progress
  };

  /// Visits the model's solutions, and returns whether it came to their end.
  bool list(const SolutionVisitor& visit, const Course& course);

  std::uint64_t nodes() const { return nodes_; }

 private:
  bool goes_on();
  Wide count_below(int depth);
  Wide count_last_two_moves(int depth);
  bool list_below(int depth, double share);
  bool visit(const Position& solved);
  void list_choices(const RuleLine& line, int depth);
  void mark(int square, bool has_queen);

  const Model& model_;
  Brancher brancher_;
  Monitor& monitor_;
  std::vector<Position> positions_;  // by the number of moves made
  std::uint64_t nodes_ = 0;

  // For list().
  const SolutionVisitor* visit_ = nullptr;
  Course course_;
  std::vector<std::vector<int>> choices_;  // by the number of moves made
  Placement placement_;
  double share_done_ = 0;
};

}  // namespace nqueens::detail::general
