#include "nqueens/count.hpp"

#include <fmt/format.h>

#include "api/choice.hpp"
#include "api/limits.hpp"
#include "engines/bitboard/bitboard.hpp"
#include "engines/color_split/split_scheme.hpp"
#include "engines/color_split/star_scheme.hpp"
#include "engines/complete/search.hpp"
#include "engines/general/counting.hpp"
#include "engines/textbook/textbook.hpp"
#include "engines/textbook/tries.hpp"
#include "model/symmetry.hpp"
#include "nqueens/list.hpp"

namespace nqueens {
namespace {

using namespace detail;

CountResult count_by_textbook(const Board& board, Algorithm algorithm, bool unique,
                              Monitor& monitor) {
  std::uint64_t found = 0;
  const auto tally = [&](PlacementView solution) {
    found += !unique || is_first_of_class(solution) ? 1 : 0;
    return true;
  };
  const auto effort = textbook::list(algorithm, SmallBoard(board), tally, monitor);
  return {.count = to_integer(found),
          .nodes = to_integer(effort.nodes),
          .attack_tests = to_integer(effort.attack_tests)};
}

CountResult count_all(const variants::Problem& problem, const CountOptions& options,
                      Monitor& monitor) {
  const Board* board = problem.classic();
  if (board == nullptr) return {.count = general::count(problem, options.algorithm, monitor)};
  if (options.algorithm == Algorithm::color_split) {
    const auto work = make_work(*board, counting_scheme(*board, options, monitor), monitor);
    return {.count = units::count(*work, work->make_workers(options.device, monitor, {}), monitor),
            .scheme = work->scheme()};
  }
  if (options.algorithm == Algorithm::search) {
    return {.count = complete::count_by_parts(complete::OpenLines(*board, monitor), monitor)};
  }
  return {.count = to_integer(bitboard::count(SmallBoard(*board), monitor))};
}

CountResult count_classes_by_list(const variants::Problem& problem, const Control& control,
                                  Monitor& monitor) {
  Integer classes = 0;
  const auto tally = [&](PlacementView /*first_of_class*/) {
    ++classes;
    return true;
  };
  const auto stopped_by = list(problem, tally, {.unique = true, .control = control}).stopped_by;
  if (stopped_by) monitor.stop(*stopped_by);
  return {.count = classes};
}

/// The options must name an algorithm.
CountResult count_with(const variants::Problem& problem, const CountOptions& options,
                       Monitor& monitor) {
  if (problem.shape() == variants::Shape(0)) return {};
  if (textbook::is_textbook(options.algorithm)) {
    return count_by_textbook(*problem.classic(), options.algorithm, options.unique, monitor);
  }
  if (options.unique && problem.queens_to_place() < 2) {
    return count_classes_by_list(problem, options.control, monitor);
  }
  CountResult result = count_all(problem, options, monitor);
  if (options.unique) result.count = general::classes_among(result.count, problem, monitor);
  return result;
}

/// Returns the scheme's algorithm.
Algorithm check_scheme(const Extent& board, int scheme, const CountOptions& options) {
  if (scheme < 0 || scheme > color_split::StarScheme::kId) {
    throw Error(fmt::format(
        "there is no scheme {}; use 0 for the search, or 1, 2 or 3 for the color split", scheme));
  }
  const Algorithm algorithm = algorithm_of_scheme(scheme);
  if (options.algorithm != Algorithm::automatic && options.algorithm != algorithm) {
    throw Error(fmt::format("scheme {} belongs to algorithm {}, not {}; leave one out", scheme,
                            name(algorithm), name(options.algorithm)));
  }
  if (scheme > color_split::SplitScheme::kId && !board.is_empty()) {
    throw Error(fmt::format("scheme {} takes empty boards only; use scheme 1", scheme));
  }
  if (scheme != color_split::SplitScheme::kId && options.device == Device::cuda) {
    throw Error(fmt::format("device cuda works with scheme 1 only, not {}", scheme));
  }
  return algorithm;
}

void check_variant_counts(const variants::Problem& variant, const CountOptions& options) {
  using enum Algorithm;
  const std::string rule = variant_of(variant);
  if (options.device != Device::cpu) throw Error("device cuda cannot count with " + rule);
  if (options.scheme) throw Error("a scheme cannot count with " + rule + "; leave it out");
  if (options.algorithm == bitboard)
    check_size(variant, SmallBoard::max_size, "algorithm bitboard with " + rule);
  check_algorithm(
      variant, options.algorithm, "count",
      general::fits_bitboard(variant) ? std::vector{bitboard, search} : std::vector{search});
  check_fits_general_search(variant.shape(), "a count with " + rule);
  check_queens_left(variant, "a count");
}

void check_board_counts(const Extent& board, const CountOptions& options) {
  Algorithm algorithm = options.algorithm;
  if (algorithm == Algorithm::construct || algorithm == Algorithm::local_search ||
      textbook::can_fail(algorithm)) {
    throw Error(fmt::format("algorithm {} cannot count solutions", name(algorithm)));
  }
  if (options.scheme) algorithm = check_scheme(board, *options.scheme, options);
  if (options.device == Device::cuda) {
    if (algorithm != Algorithm::automatic && algorithm != Algorithm::color_split) {
      throw Error(fmt::format("device cuda works with algorithm color-split only, not {}",
                              name(algorithm)));
    }
    algorithm = Algorithm::color_split;
  }
  if (board.is_empty()) {
    check_fits_masks(board, algorithm, {Remedy::approximate, Remedy::any_order});
  } else if (algorithm == Algorithm::automatic || algorithm == Algorithm::search) {
    check_open_rows(board);
  } else {
    check_fits_masks(board, algorithm, {Remedy::search, Remedy::approximate});
  }
}

}  // namespace

void check_limits(const Extent& problem, const CountOptions& options) {
  problem.variant ? check_variant_counts(*problem.variant, options)
                  : check_board_counts(problem, options);
  if (options.unique) check_has_symmetry(problem);
}

CountResult count(const variants::Problem& problem, const CountOptions& options) {
  check_limits(problem, options);
  Monitor monitor(options.control);
  CountOptions chosen = options;
  chosen.algorithm = counting_algorithm(problem, options, monitor);
  CountResult result = monitor.conclude(count_with(problem, chosen, monitor));
  result.algorithm = chosen.algorithm;
  if (!result.complete) result.count = 0;
  return result;
}

}  // namespace nqueens
