#pragma once

#include "engines/textbook/full_board.hpp"

namespace nqueens::detail::textbook {

/// A genetic algorithm, after Russell and Norvig. A board's fitness is its pairs of queens that do
/// not attack each other, and it becomes a parent by a chance in proportion to that. A child has
/// the top rows of one parent and the rest of another, and by the chance `mutation`, one random
/// move.
template <class Observer>
void evolve(const OpenSquares& board, int population, double mutation, std::uint64_t max_steps,
            Random& random, Observer& observer) {
  const int size = board.size();
  std::vector<Placement> parents(population);
  for (Placement& each : parents) each = board.random_placement(random);
  std::vector<Placement> children = parents;
  std::vector<std::uint64_t> fitness_so_far(population);  // the slots of a roulette wheel

  for (std::uint64_t step = 0; !observer.should_stop(); ++step) {
    std::pair<std::int64_t, int> fittest(INT64_MAX, 0);
    std::uint64_t total = 0;
    for (int i = 0; i < population; ++i) {
      const std::int64_t attacks = FullBoard(board, parents[i]).attacks();
      fitness_so_far[i] = total += std::int64_t{size} * (size - 1) / 2 - attacks;
      fittest = std::min(fittest, {attacks, i});
    }
    const auto [attacks, best] = fittest;
    step == 0 ? observer.start(parents[best], attacks)
              : observer.generation(parents[best], attacks);
    if (attacks == 0) return observer.solution(parents[best]);
    if (step == max_steps || total == 0) return;

    const auto select = [&]() -> const Placement& {
      return parents[std::ranges::upper_bound(fitness_so_far, random.below(total)) -
                     fitness_so_far.begin()];
    };
    for (Placement& child : children) {
      const auto cut = 1 + random.below(size - 1);
      child = select();
      std::copy_n(select().begin(), cut, child.begin());
      const auto row = static_cast<int>(random.below(size));
      if (random.uniform() < mutation) child[row] = board.random_column(row, random);
    }
    parents.swap(children);
  }
}

}  // namespace nqueens::detail::textbook
