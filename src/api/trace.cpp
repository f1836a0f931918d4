#include "api/trace.hpp"

#include <fmt/core.h>

#include <utility>

#include "backtrack/textbook.hpp"
#include "large/local_search.hpp"
#include "nqueens/error.hpp"

namespace nqueens::detail {
namespace {

using Kind = SearchStep::Kind;

class SearchRecorder : public SilentObserver {
 public:
  explicit SearchRecorder(std::size_t most_steps) : most_steps_(most_steps) {}

  void node(PlacementView placed) {
    if (placed.empty()) return;
    const int row = static_cast<int>(placed.size()) - 1;
    backtrack(row);  // the permutation generator swaps back without a word
    record(Kind::place, {row, placed.back()});
    depth_ = row + 1;
  }
  void blocked(Square square) { record(Kind::blocked, square); }
  void attack_test(Square queen, Square above, bool attacked) {
    ++attack_tests_;
    if (attacked) record(Kind::attacked, queen, above.row);
  }
  void solution(PlacementView /*columns*/) { record(Kind::solution); }
  void backtrack(int row) {
    while (depth_ > row) record(Kind::back, {--depth_, 0});
  }
  bool should_stop() const { return steps_.size() > most_steps_; }

  /// A full trace takes no more steps, so one that was cut gets no end.
  std::vector<SearchStep> finish() {
    backtrack(0);
    record(Kind::end);
    return std::move(steps_);
  }

 private:
  void record(Kind kind, Square square = {}, int attacker = 0) {
    if (!should_stop()) steps_.push_back({kind, square, attacker, std::exchange(attack_tests_, 0)});
  }

  std::size_t most_steps_;
  std::vector<SearchStep> steps_{{.kind = Kind::root}};
  int depth_ = 0;
  int attack_tests_ = 0;
};

struct RepairRecorder : LocalSearchObserver {
  void placed(Square square, bool safe) override {
    steps.push_back({safe ? RepairStep::Kind::place : RepairStep::Kind::force, square});
  }
  void swapped(int attacked_row, int other_row) override {
    steps.push_back({RepairStep::Kind::swap, {.row = attacked_row}, other_row});
  }
  void restarted() override { steps.push_back({RepairStep::Kind::restart}); }

  std::vector<RepairStep> steps;
};

}  // namespace

void check_trace_size(std::uint64_t size) {
  if (size <= SmallBoard::max_size) return;
  throw Error(fmt::format(
      "size {} is past the limit of {} for explore; solve finds one solution of a larger board",
      size, SmallBoard::max_size));
}

std::vector<SearchStep> trace_search(const Board& board, Algorithm algorithm,
                                     std::size_t most_steps) {
  if (!is_textbook(algorithm)) {
    throw Error(fmt::format("algorithm {} has no search tree to trace", name(algorithm)));
  }
  check_trace_size(board.size());
  SearchRecorder recorder(most_steps);
  if (board.size() > 0) run_textbook(algorithm, SmallBoard(board), recorder);
  return recorder.finish();
}

std::vector<RepairStep> trace_repair(int size, std::uint64_t seed) {
  Monitor monitor(Control{.threads = 1});
  RepairRecorder recorder;
  local_search(size, seed, monitor, recorder);
  return std::move(recorder.steps);
}

}  // namespace nqueens::detail
