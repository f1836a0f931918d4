#include "engines/textbook/textbook.hpp"

#include "engines/textbook/tree_size.hpp"

namespace nqueens::detail::textbook {
namespace {

double expected_nodes(Algorithm algorithm, const SmallBoard& board) {
  if (algorithm != Algorithm::permutation) {
    return 1 + estimate_tree(board).below(0);  // of which forward checking visits a part
  }
  double nodes = 1;
  for (int items = 1; items <= board.size(); ++items) nodes = 1 + items * nodes;
  return nodes;
}

class ListingObserver : public SilentObserver {
 public:
  ListingObserver(Algorithm algorithm, const SmallBoard& board, const SolutionVisitor& visit,
                  Monitor& monitor)
      : algorithm_(algorithm), board_(board), visit_(visit), monitor_(monitor) {}

  void node(PlacementView /*placed*/) {
    if (!should_stop() && ++effort_.nodes % kNodesPerCheck == 0) check_monitor();
  }
  void attack_test(Square /*queen*/, Square /*above*/, bool /*attacked*/) {
    ++effort_.attack_tests;
  }
  void place(Square /*queen*/) { node({}); }
  void strike_test(Square square, Square queen, bool attacked) {
    attack_test(square, queen, attacked);
  }
  void solution(PlacementView columns) {
    if (!visit_(columns)) monitor_.stop(StoppedBy::limit);
  }
  bool should_stop() const { return monitor_.stopped(); }
  Effort effort() const { return effort_; }

 private:
  static constexpr std::uint64_t kNodesPerCheck = 1 << 14;

  void check_monitor() {
    if (monitor_.should_stop()) return;
    if (expected_nodes_ == 0) expected_nodes_ = expected_nodes(algorithm_, board_);
    monitor_.report(static_cast<double>(effort_.nodes) / expected_nodes_);
  }

  Algorithm algorithm_;
  const SmallBoard& board_;
  const SolutionVisitor& visit_;
  Monitor& monitor_;
  Effort effort_;
  double expected_nodes_ = 0;  // estimated late, since small searches end sooner than the estimate
};

}  // namespace

Effort list(Algorithm algorithm, const SmallBoard& board, const SolutionVisitor& visit,
            Monitor& monitor) {
  ListingObserver observer(algorithm, board, visit, monitor);
  run(algorithm, board, observer);
  return observer.effort();
}

}  // namespace nqueens::detail::textbook
