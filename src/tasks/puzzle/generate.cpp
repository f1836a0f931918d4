#include "nqueens/puzzles/generate.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

#include "engines/large/construction.hpp"
#include "model/limits.hpp"
#include "nqueens/error.hpp"
#include "nqueens/variants/search.hpp"
#include "tasks/puzzle/region_generator.hpp"
#include "tasks/puzzle/solvability.hpp"

namespace nqueens::puzzles {
namespace {

using namespace detail;
using variants::Problem;

void check_size(int size, int limit, std::string_view kind) {
  if (size >= 1 && size <= limit) return;
  throw Error(fmt::format("size {} is outside the limits of 1 to {} for {}", size, limit, kind));
}

/// Queens that may not even touch fit the same sizes as classic ones.
void check_has_solution(int size) {
  if (large::empty_board_has_solution(size)) return;
  throw Error(fmt::format("no puzzle of size {} has a solution; use size 4 or more", size));
}

/// `make` takes the random numbers and the monitor, and returns an optional Problem or throws
/// Stopped.
template <class Make>
GenerateResult generate(const GenerateOptions& options, Make make) {
  Monitor monitor(options.control);
  Random random(options.seed, options.series);
  std::optional<Problem> puzzle = unless_stopped([&] {
                                    return std::optional<Problem>(make(random, monitor));
                                  }).value_or(std::nullopt);
  if (!puzzle) monitor.should_stop();  // it may have been a search on the side that met the reason
  return monitor.conclude(GenerateResult{puzzle}, puzzle.has_value());
}

Control without_progress(Control control) {
  control.progress = nullptr;
  return control;
}

/// The queens of a random solution, in a random order.
std::vector<Square> random_solution(const Problem& problem, Random& random,
                                    const Control& control) {
  const SolveResult solved = solve(problem, {.seed = random.next(), .control = control});
  if (solved.outcome != Outcome::solved) throw Stopped();
  std::vector<Square> queens = problem.with_placement(solved.placement).queens();
  random.shuffle(queens);
  return queens;
}

/// Empty if the safe squares run out.
std::optional<std::vector<Square>> on_safe_squares(int size, int queens, Random& random,
                                                   Monitor& monitor) {
  // A last safe square among g open rows takes g^2 draws to meet. Among very many there is more
  // than one.
  constexpr std::int64_t kMostDraws = 100'000;
  std::vector<int> rows(size);
  std::iota(rows.begin(), rows.end(), 0);
  std::vector<int> columns = rows;
  std::vector<bool> rising(2 * size);
  std::vector<bool> falling(2 * size);
  std::vector<Square> placed;
  for (std::int64_t draws = 0; std::ssize(placed) < queens; ++draws) {
    const std::int64_t open = size - std::ssize(placed);
    if (draws > std::min(20 * open * open, kMostDraws)) return std::nullopt;
    int& row = rows[random.below(open)];
    int& column = columns[random.below(open)];
    if (rising[row + column] || falling[size + row - column]) continue;
    rising[row + column] = falling[size + row - column] = true;
    placed.push_back(
        {std::exchange(row, rows[open - 1]), std::exchange(column, columns[open - 1])});
    draws = 0;
    if (open % 1024 == 0) monitor.throw_if_stopped();
  }
  return placed;
}

}  // namespace

GenerateResult generate_regions(int size, std::optional<Difficulty> difficulty,
                                const GenerateOptions& options) {
  constexpr int kSmallestNotEasy = 5;
  const int stars = options.stars;
  check_stars(stars);
  // On a larger board the stars have so much room that hardly any regions pin them down.
  const int largest = std::min(4 * stars + 7, 25);
  if (stars > 1 && (size < 4 * stars || size > largest)) {
    throw Error(
        fmt::format("size {} is outside the limits of {} to {} for a new puzzle with {} stars",
                    size, 4 * stars, largest, stars));
  }
  if (stars == 1) check_size(size, 16, "a region puzzle");
  check_has_solution(size);
  const Difficulty wanted =
      difficulty.value_or(size < kSmallestNotEasy ? Difficulty::easy : Difficulty::medium);
  if (size < kSmallestNotEasy && wanted != Difficulty::easy) {
    throw Error(fmt::format("a {} puzzle needs size {} or more", name(wanted), kSmallestNotEasy));
  }
  GenerateResult result = generate(options, [&](Random& random, Monitor& monitor) {
    // Or a seed's medium and hard puzzles would share their start, and so their solution.
    Random own(random.next(), static_cast<int>(wanted));
    return puzzle::make_region_puzzle(size, stars, wanted, own, monitor);
  });
  if (!result.puzzle) return result;
  result.difficulty = wanted;
  result.solution = solve(*result.puzzle).placement;  // at once, since the rules solve it
  return result;
}

GenerateResult generate_clues(int size, const GenerateOptions& options) {
  check_size(size, 200, "a puzzle of clues");
  check_has_solution(size);
  const Control control = without_progress(options.control);
  return generate(options, [&](Random& random, Monitor& monitor) {
    // A clue that is needed stays needed when others go, so one pass leaves none to spare.
    std::vector<Square> clues = random_solution(Problem(size), random, control);
    for (int tried = size - 1; tried >= 0; --tried) {
      std::vector<Square> fewer = clues;
      fewer.erase(fewer.begin() + tried);
      if (!puzzle::any_solution(Problem(size, {}, fewer, {clues[tried]}), control)) clues = fewer;
      monitor.report(1 - static_cast<double>(tried) / size);
    }
    return Problem(size, {}, clues);
  });
}

GenerateResult generate_blocked(int size, double chance, const GenerateOptions& options) {
  check_size(size, 5'000, "a board of random blocked squares");
  if (!(chance >= 0 && chance <= 1)) {
    throw Error(fmt::format("the density of blocked squares is from 0 to 1, not {}", chance));
  }
  return generate(options, [&](Random& random, Monitor& monitor) {
    std::vector<Square> blocked;
    for (int row = 0; row < size; ++row) {
      monitor.throw_if_stopped();
      for (int column = 0; column < size; ++column) {
        if (random.uniform() < chance) blocked.push_back({row, column});
      }
    }
    return Problem(Board(size, {}, std::move(blocked)));
  });
}

GenerateResult generate_queens(int size, int queens, const GenerateOptions& options) {
  check_size(size, 1'000'000, "a board of random queens");
  const int most = large::empty_board_has_solution(size) ? size : size - 1;
  if (queens < 0 || queens > most) {
    throw Error(fmt::format("a board of size {} holds 0 to {} queens, not {}", size, most, queens));
  }
  return generate(options, [&](Random& random, Monitor& monitor) {
    // About a second's worth at the most.
    for (int starts = std::clamp(1'000'000 / size, 1, 200); starts > 0; --starts) {
      monitor.throw_if_stopped();
      if (auto placed = on_safe_squares(size, queens, random, monitor))
        return Problem(size, {}, std::move(*placed));
    }
    std::vector<Square> placed =
        random_solution(Problem(size, {.place = most}), random, without_progress(options.control));
    placed.resize(queens);
    return Problem(size, {}, std::move(placed));
  });
}

}  // namespace nqueens::puzzles
