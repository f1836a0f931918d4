#include "nqueens/variants/by_square.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "api/choice.hpp"
#include "api/limits.hpp"
#include "engines/general/counting.hpp"
#include "engines/general/reduction.hpp"
#include "model/refutation.hpp"
#include "model/symmetry.hpp"
#include "nqueens/error.hpp"

namespace nqueens::variants {
namespace {

using namespace detail;

/// Counts the solutions with one more queen given, once for each class of squares.
class SquareCounter {
 public:
  SquareCounter(const Problem& problem, const CountOptions& options, Monitor& monitor)
      : problem_(problem), options_(options), monitor_(monitor), model_(problem) {}

  /// `solutions` must be above 0. Throws Stopped if the control ends it.
  SquareCounts count(const Integer& solutions) {
    const Shape shape = problem_.shape();
    const general::Position& start = model_.start().value();
    const std::vector<int> class_of = general::first_squares_of_classes(model_, start);
    for (int square = 0; square < model_.squares(); ++square) {
      if (start.free.has(square) && class_of[square] == square) ++classes_;
    }
    SquareCounts counts(shape.rows, std::vector<Integer>(shape.columns));
    for (const Square queen : model_.problem().queens())
      counts[queen.row][queen.column] = solutions;
    for (int row = 0; row < shape.rows && start.left > 0; ++row) {
      std::map<int, std::vector<int>> columns_by_class;
      for (int column = 0; column < shape.columns; ++column) {
        const int square = number_of({row, column}, shape);
        if (start.free.has(square)) columns_by_class[class_of[square]].push_back(column);
      }
      // A row that every solution fills adds up to a known sum, which gives its last class for
      // free.
      Integer rest = solutions * model_.lines()[row].holds;
      for (const Integer& given : counts[row]) rest -= given;
      for (const auto& [square, columns] : columns_by_class) {
        const bool is_rest =
            model_.lines()[row].exact && square == columns_by_class.rbegin()->first;
        if (!known_.contains(square)) {
          known_[square] =
              is_rest ? rest / to_integer(columns.size()) : count_through(square, start);
        }
        for (const int column : columns) rest -= counts[row][column] = known_[square];
      }
    }
    return counts;
  }

 private:
  Integer count_through(int square, general::Position position) {
    // With a queen given, the color split loses its symmetry, and overtakes the kernel only at 18.
    constexpr int kLargestForKernel = 17;
    CountOptions options = options_;
    options.control.progress = [&](const Progress& progress) { report(progress.fraction); };
    report(0);
    const bool is_chosen =
        options.algorithm != Algorithm::automatic || options.device != Device::cpu;
    if (problem_.classic() != nullptr && (is_chosen || problem_.shape().rows > kLargestForKernel)) {
      const Square queen = square_numbered(square, problem_.shape());
      const CountResult result = nqueens::count(problem_.with_queen(queen), options);
      monitor_.throw_if_stopped();
      return result.count;
    }
    model_.place(position, square, position);
    Monitor own(options.control);
    const Algorithm algorithm = is_chosen ? options.algorithm : quickest_for_variant(problem_);
    Integer count = general::count(model_, position, algorithm, own);
    monitor_.throw_if_stopped();
    return count;
  }

  void report(double share_of_class) {
    monitor_.report((static_cast<double>(known_.size()) + share_of_class) / classes_);
  }

  const Problem& problem_;
  const CountOptions& options_;
  Monitor& monitor_;
  general::Model model_;
  int classes_ = 0;
  std::map<int, Integer> known_;  // by the first square of a class
};

}  // namespace

BySquareResult count_by_square(const Problem& problem, const CountOptions& options) {
  if (options.unique) throw Error("counts by square are of all solutions, not the unique ones");
  if (options.scheme) throw Error("counts by square take no scheme; leave it out");
  check_limits(problem, options);
  check_fits_general_search(problem.shape(), "counts by square");
  Monitor monitor(options.control);
  // The total is a small part of the work, and its progress would run from 0 to 1 on its own.
  CountOptions silent = options;
  silent.control.progress = nullptr;
  const CountResult total = nqueens::count(problem, silent);
  if (!total.complete) return {.stopped_by = total.stopped_by};
  auto counts = unless_stopped([&] {
    if (total.count > 0) return SquareCounter(problem, options, monitor).count(total.count);
    return SquareCounts(problem.shape().rows, std::vector<Integer>(problem.shape().columns));
  });
  if (!counts) return {.stopped_by = monitor.stopped_by()};
  return {.counts = std::move(*counts), .solutions = total.count, .complete = true};
}

}  // namespace nqueens::variants
