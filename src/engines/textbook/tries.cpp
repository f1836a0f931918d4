#include "engines/textbook/tries.hpp"

#include <fmt/format.h>

#include "model/limits.hpp"

namespace nqueens::detail::textbook {
namespace {

class TryObserver : public SilentObserver {
 public:
  explicit TryObserver(Monitor& monitor) : monitor_(monitor) {}

  void node(PlacementView placed) {
    result.steps += placed.empty() || !result.solution.empty() ? 0 : 1;
  }
  void move(Square /*to*/, std::int64_t /*attacks*/) { ++result.steps; }
  void decline(Square /*to*/) { ++result.steps; }
  void generation(PlacementView /*fittest*/, std::int64_t /*attacks*/) { ++result.steps; }
  void solution(PlacementView columns) { result.solution.assign(columns.begin(), columns.end()); }
  bool should_stop() { return !result.solution.empty() || monitor_.should_stop(); }

  Try result;

 private:
  Monitor& monitor_;
};

}  // namespace

void check_tuning(const Extent& problem, Algorithm algorithm, const Tuning& tuning) {
  const auto check = [&](const auto& value, std::string_view what, bool applies, double least,
                         double most) {
    if (!value) return;
    if (!applies)
      throw Error(fmt::format("algorithm {} takes no {}; leave it out", name(algorithm), what));
    if (*value >= least && *value <= most) return;
    throw Error(fmt::format("the {} is from {} to {}, not {}", what, least, most, *value));
  };
  check(tuning.random_rows, "number of random rows", algorithm == Algorithm::las_vegas, 0, 1e9);
  check(tuning.sideways, "number of sideways moves", algorithm == Algorithm::hill_climbing, 0, 1e9);
  check(tuning.max_steps, "limit on steps", algorithm >= Algorithm::min_conflicts, 0, 1e15);
  check(tuning.temperature, "temperature", algorithm == Algorithm::annealing, 1e-9, 1e9);
  check(tuning.cooling, "cooling", algorithm == Algorithm::annealing, 0, 1);
  check(tuning.population, "population", algorithm == Algorithm::genetic, 2, 1e4);
  check(tuning.mutation, "chance of mutation", algorithm == Algorithm::genetic, 0, 1);
  if (!can_fail(algorithm)) return;
  const std::string work = fmt::format("algorithm {}", name(algorithm));
  check_is_classic(problem, work);
  check_size(problem, algorithm == Algorithm::min_conflicts ? 1'000'000 : 1'000, work);
}

Try try_once(Algorithm algorithm, const OpenSquares& board, const Tuning& tuning, Random random,
             Monitor& monitor) {
  TryObserver observer(monitor);
  run_try(algorithm, board, tuning, random, observer);
  return std::move(observer.result);
}

}  // namespace nqueens::detail::textbook
