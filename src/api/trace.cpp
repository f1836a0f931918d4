#include "nqueens/trace.hpp"

#include <fmt/format.h>

#include <utility>

#include "engines/large/local_search.hpp"
#include "engines/textbook/textbook.hpp"
#include "engines/textbook/tries.hpp"
#include "model/limits.hpp"
#include "nqueens/error.hpp"
#include "nqueens/verify.hpp"

namespace nqueens {
namespace {

using namespace detail;

class StepObserver : public textbook::SilentObserver {
 public:
  StepObserver(const StepVisitor& visit, bool is_one_try, Monitor& monitor)
      : visit_(visit), is_one_try_(is_one_try), monitor_(monitor) {}

  void node(PlacementView placed) {
    if (placed.empty()) return;
    const int row = static_cast<int>(placed.size()) - 1;
    backtrack(row);  // the permutation generator swaps back without a word
    place({row, placed.back()});
  }
  void blocked(Square square) { tell(Kind::refuse, square); }
  void attack_test(Square queen, Square above, bool attacked) {
    ++attack_tests_;
    if (attacked) tell(Kind::refuse, queen, above.row);
  }
  void solution(PlacementView /*columns*/) {
    tell(Kind::solution);
    is_solved_ = is_one_try_;
  }
  void backtrack(int row) {
    while (std::ssize(queens_) > row)
      take_back({static_cast<int>(queens_.size()) - 1, queens_.back()});
  }

  void place(Square queen) {
    queens_.resize(std::max<std::size_t>(queens_.size(), queen.row + 1), variants::no_queen);
    queens_[queen.row] = queen.column;
    tell(Kind::place, queen);
  }
  void take_back(Square queen) {
    queens_[queen.row] = variants::no_queen;
    while (!queens_.empty() && queens_.back() == variants::no_queen) queens_.pop_back();
    tell(Kind::remove, queen);
  }
  void strike_test(Square square, Square queen, bool attacked) {
    ++attack_tests_;
    if (attacked) tell(Kind::strike, square, queen.row);
  }

  void start(PlacementView columns, std::int64_t attacks) { set_up(Kind::start, columns, attacks); }
  void generation(PlacementView best, std::int64_t attacks) {
    set_up(Kind::generation, best, attacks);
  }
  void move(Square to, std::int64_t attacks) {
    queens_[to.row] = to.column;
    tell(Kind::move, to, {}, attacks);
  }
  void decline(Square to) { tell(Kind::refuse, to); }

  bool should_stop() const { return is_solved_ || monitor_.should_stop(); }
  void finish() {
    if (!is_one_try_) return backtrack(0);
    tell(Kind::stuck);
  }

 private:
  using Kind = SearchStep::Kind;

  void set_up(Kind kind, PlacementView columns, std::int64_t attacks) {
    queens_.assign(columns.begin(), columns.end());
    tell(kind, {}, {}, attacks);
  }

  void tell(Kind kind, Square square = {}, std::optional<int> attacker = {},
            std::optional<std::int64_t> attacks = {}) {
    if (is_solved_) return;  // a try ends at its solution
    monitor_.visit(visit_, SearchStep{kind, square, queens_, attacker,
                                      std::exchange(attack_tests_, 0), attacks});
  }

  const StepVisitor& visit_;
  bool is_one_try_;
  bool is_solved_ = false;
  Monitor& monitor_;
  Placement queens_;
  int attack_tests_ = 0;
};

struct RepairRecorder : large::LocalSearchObserver {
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

std::string_view name(SearchStep::Kind kind) {
  constexpr std::array<std::string_view, 9> kWords = {
      "place", "refuse", "remove", "solution", "strike", "start", "move", "generation", "stuck"};
  return kWords.at(static_cast<std::size_t>(kind));
}

void check_limits(const Extent& problem, const TraceOptions& options) {
  check_is_classic(problem, "trace");
  textbook::check_tuning(problem, options.algorithm, options.tuning);
  if (textbook::can_fail(options.algorithm)) return;
  if (!textbook::is_textbook(options.algorithm)) {
    throw Error(fmt::format("algorithm {} has no search tree to trace", name(options.algorithm)));
  }
  check_size(problem, SmallBoard::max_size, "a trace; solve finds one solution of a larger board");
}

TraceResult trace_search(const variants::Problem& problem, const StepVisitor& visit,
                         const TraceOptions& options) {
  check_limits(problem, options);
  const Board& board = *problem.classic();
  Monitor monitor(options.control);
  const bool is_one_try = textbook::can_fail(options.algorithm);
  StepObserver observer(visit, is_one_try, monitor);
  if (board.size() > 0 && !is_one_try)
    textbook::run(options.algorithm, SmallBoard(board), observer);
  if (board.size() > 0 && is_one_try && !find_obstacle(board)) {
    Random random(options.seed);
    textbook::run_try(options.algorithm, textbook::OpenSquares(board), options.tuning, random,
                      observer);
  }
  observer.finish();
  return monitor.conclude(TraceResult{});
}

std::vector<RepairStep> trace_repair(int size, std::uint64_t seed) {
  constexpr int kLargest = 1'000'000;
  if (size < 0 || size > kLargest) {
    throw Error(fmt::format("local search is traced on sizes 0 to {}, not {}", kLargest, size));
  }
  Monitor monitor(Control{.threads = 1});
  RepairRecorder recorder;
  large::local_search(size, seed, monitor, recorder);
  return std::move(recorder.steps);
}

}  // namespace nqueens
