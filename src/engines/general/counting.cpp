#include "engines/general/counting.hpp"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <utility>

#include "engines/bitboard/variant_kernel.hpp"
#include "engines/general/reduction.hpp"
#include "engines/general/search.hpp"
#include "model/refutation.hpp"
#include "model/symmetry.hpp"
#include "support/descents.hpp"
#include "support/workers.hpp"

namespace nqueens::detail::general {
namespace {

struct SizedTask {
  Task task;
  double nodes;  ///< a guess, which steers only the cutting and the progress
};

/// Cuts tasks into pieces that are small enough for threads to share.
class Cutter {
 public:
  Cutter(const Model& model, Algorithm algorithm, Monitor& monitor)
      : model_(model),
        brancher_(model, algorithm == Algorithm::bitboard ? Order::by_rows : Order::quickest),
        monitor_(monitor),
        // A millisecond or two. Less would leave the kernel's lanes half empty.
        fewest_nodes_(algorithm == Algorithm::bitboard ? 1e6 : 2e4) {
    const variants::Rules& rules = model.problem().rules();
    // The kernel does not see a knight's move from the top of a torus to its bottom.
    if (algorithm == Algorithm::bitboard && rules.torus && rules.piece == variants::Piece::amazon) {
      squares_to_settle_ = std::min(2 * model.shape().columns, model.squares());
    }
  }

  /// The largest first, so that all threads end together.
  std::vector<SizedTask> cut(std::vector<Task> tasks) {
    constexpr double kPieces = 512;
    std::vector<SizedTask> waiting;
    double total = 0;
    for (Task& task : tasks) {
      if (brancher_.narrow(task.position))
        total += waiting.emplace_back(piece_of(std::move(task))).nodes;
    }
    const double most_nodes = std::max(total / kPieces, fewest_nodes_);
    std::vector<SizedTask> pieces;
    for (std::size_t next = 0; next < waiting.size() && !monitor_.should_stop(); ++next) {
      SizedTask piece = std::move(waiting[next]);
      // A guess can be far too low, which must not lead to pieces without end.
      const bool is_large = piece.nodes > most_nodes && waiting.size() < 32 * kPieces;
      if (piece.task.position.left == 0 || (!is_large && is_settled(piece.task.position))) {
        pieces.push_back(std::move(piece));
        continue;
      }
      for (Position& child : brancher_.children(piece.task.position)) {
        waiting.push_back(piece_of({std::move(child), piece.task.weight}));
      }
    }
    std::stable_sort(pieces.begin(), pieces.end(),
                     [](const SizedTask& a, const SizedTask& b) { return a.nodes > b.nodes; });
    return pieces;
  }

 private:
  bool is_settled(const Position& position) const {
    for (int square = 0; square < squares_to_settle_; ++square) {
      if (position.free.has(square)) return false;
    }
    return true;
  }

  SizedTask piece_of(Task task) {
    constexpr int kDescents = 4;
    const TreeSize tree(kDescents, [&](auto step) {
      if (!monitor_.should_stop()) descend(task.position, step);
    });
    return {std::move(task), 1 + tree.below(0)};
  }

  void descend(Position position, auto step) {
    while (position.left > 2 * model_.orbit_size()) {
      const std::optional<Branch> branch = brancher_.choose(position);
      if (!branch) break;
      const std::vector<int>& line = branch->line->squares;
      const auto is_free = [&](int square) { return position.free.has(square); };
      squares_.clear();
      std::copy_if(line.begin(), line.end(), std::back_inserter(squares_), is_free);
      // About the share of the solutions that have a queen on this line.
      const auto free = static_cast<double>(squares_.size());
      const double chance =
          branch->may_stay_empty ? std::min(0.9, position.left * free / position.free.size()) : 1;
      if (random_.uniform() < chance) {
        model_.place(position, squares_[random_.below(squares_.size())], position);
        if (!brancher_.narrow(position)) break;
        step(free / chance);
      } else {
        for (const int square : squares_) model_.exclude(position, square);
        step(1 / (1 - chance));
      }
    }
  }

  const Model& model_;
  Brancher brancher_;
  Monitor& monitor_;
  double fewest_nodes_;
  int squares_to_settle_ = 0;
  Random random_{0};
  std::vector<int> squares_;
};

bitboard::VariantBoard masks_of(const Model& model, const Position& position) {
  const variants::Rules& rules = model.problem().rules();
  const variants::Shape shape = model.shape();
  // The kernel is slower for each row that may stay empty, and minds no spare column.
  const bool transposed = shape.rows > shape.columns;
  bitboard::VariantBoard board{.columns = transposed ? shape.rows : shape.columns,
                               .queens = position.left,
                               .torus = rules.torus,
                               .knights = rules.piece == variants::Piece::amazon};
  position.free.for_each([&](int number) {
    auto [row, column] = square_numbered(number, shape);
    if (transposed) std::swap(row, column);
    board.free[row] |= 1U << column;
  });
  return board;
}

}  // namespace

bool fits_bitboard(const variants::Problem& problem) {
  const variants::Shape shape = problem.shape();
  return std::max(shape.rows, shape.columns) <= bitboard::VariantBoard::max_size &&
         !problem.rules().regions && problem.rules().symmetry == variants::Symmetry::none;
}

Integer count(const Model& model, const Position& position, Algorithm algorithm, Monitor& monitor) {
  Reduction reduction = reduce_by_symmetry(model, position);
  const std::vector<SizedTask> pieces =
      Cutter(model, algorithm, monitor).cut(std::move(reduction.tasks));
  double total_nodes = 0;
  for (const SizedTask& piece : pieces) total_nodes += piece.nodes;

  std::atomic<std::size_t> next = 0;
  std::mutex mutex;
  Integer sum = 0;
  double nodes_done = 0;
  run_workers(std::min<int>(monitor.threads(), std::ssize(pieces)), monitor, [&](int /*worker*/) {
    LineSearch search(model, Order::quickest, monitor);
    for (std::size_t index = 0; (index = next++) < pieces.size() && !monitor.should_stop();) {
      const Task& task = pieces[index].task;
      const Wide solutions = algorithm == Algorithm::bitboard && task.position.left >= 2
                                 ? bitboard::count_variant(masks_of(model, task.position), monitor)
                                 : search.count(task.position);
      const std::scoped_lock lock(mutex);
      sum += to_integer(solutions) * to_integer(task.weight);
      nodes_done += pieces[index].nodes;
      monitor.report(nodes_done / total_nodes);
    }
  });
  return sum / to_integer(reduction.divisor);
}

Integer count(const variants::Problem& problem, Algorithm algorithm, Monitor& monitor) {
  if (refutation_of(problem)) return 0;
  const Model model(problem);
  return model.start() ? count(model, *model.start(), algorithm, monitor) : 0;
}

// By Burnside's lemma, the classes are the average number of solutions that a symmetry leaves
// unchanged. A reflection leaves none: a queen attacks its mirror image, or any other on the axis.
Integer classes_among(const Integer& solutions, const variants::Problem& problem,
                      Monitor& monitor) {
  using variants::Symmetry;
  const auto unchanged_by = [&](Symmetry turn) -> Integer {
    variants::Rules rules = problem.rules();
    if (rules.symmetry >= turn) return solutions;
    rules.symmetry = turn;
    return count(variants::Problem(problem.shape(), rules), Algorithm::search, monitor);
  };
  if (solutions == 0) return 0;
  Integer sum = solutions + unchanged_by(Symmetry::half);
  if (problem.shape().is_square()) sum += 2 * unchanged_by(Symmetry::quarter);
  return sum / symmetries_of(problem.shape());
}

}  // namespace nqueens::detail::general
