// Random regions have thousands of solutions. So the generator moves squares from region to region,
// and mostly keeps the moves that let the rules of the hints get further. Once they solve the
// puzzle, that proves it to have one solution, and nothing has been searched. Then it moves on
// among such puzzles until the rules of the difficulty below no longer do.
//
// All arithmetic is in whole numbers, so that a seed gives the same puzzle on every platform.
#include "tasks/puzzle/region_generator.hpp"

#include <algorithm>
#include <bit>

#include "tasks/puzzle/chains.hpp"
#include "tasks/puzzle/region_map.hpp"

namespace nqueens::detail::puzzle {
namespace {

using puzzles::Difficulty;

// These change which puzzle a seed gives. With them, `bench/puzzles.py` finds the sizes of
// the regions and the length of their borders close to those of published puzzles.
/// How much ugliness a move may add for each square that it lets the rules decide.
constexpr int kWeightOfSquare = 2;
/// Tries for each square of the board: before a new start, and to smooth a puzzle that is solved.
constexpr int kMostTries = 40;
constexpr int kSmoothingTries = 3;
/// Moves cannot change which stars share a region, and if those do not suit, that shows early.
constexpr int kMostStarTries = 12;

class RegionSetter {
 public:
  RegionSetter(int size, int stars, Random& random, Monitor& monitor)
      : random_(random),
        monitor_(monitor),
        map_(size, stars, random, monitor),
        layout_(map_.puzzle()),
        deducer_(layout_),
        squares_(size * size) {
    for (int square = 0; square < squares_; ++square) {
      layout_.move_to_region(square_numbered(square, size), map_.region_of(square));
    }
  }

  /// Returns false if it takes so long that a new start is the better bet.
  bool set(Difficulty difficulty) {
    const Difficulty first_aim = std::min(difficulty, Difficulty::medium);
    const auto unsolved = [&] { return kWeightOfSquare * squares_left(first_aim); };
    if (!improve(
            unsolved, [] { return true; }, 0))
      return false;
    const auto too_easy = [&] {
      if (difficulty == Difficulty::easy) return 0;
      // A puzzle that stalls only on its last few squares would not feel any harder.
      const int enough = squares_ / 4;
      const auto below = static_cast<Difficulty>(static_cast<int>(difficulty) - 1);
      return kWeightOfSquare * std::max(enough - squares_left(below), 0);
    };
    return improve(
        too_easy, [&] { return squares_left(difficulty) == 0; }, kSmoothingTries * squares_);
  }

  variants::Problem puzzle() const { return map_.puzzle(); }

 private:
  /// The squares that are still free when the rules of a difficulty find nothing more.
  int squares_left(Difficulty difficulty) {
    Sheet sheet = layout_.empty_sheet();
    if (difficulty == Difficulty::hard) {
      run_with_contradictions(deducer_, sheet, monitor_);
    } else {
      deducer_.run(sheet, difficulty == Difficulty::easy ? Depth::lines : Depth::groups);
    }
    return (last_free_ = sheet.free).size();
  }

  /// Tries at least `fewest` moves that keep the puzzle allowed, and goes on until its fault is 0.
  /// A move that makes fault and ugliness worse is kept now and then, to get out of dead ends.
  template <class Fault, class IsAllowed>
  bool improve(Fault fault_of, IsAllowed is_allowed, int fewest) {
    int fault = fault_of();
    Patch undecided = last_free_;
    int ugliness = map_.ugliness();
    for (int tries = 0; fault > 0 || tries < fewest; ++tries) {
      if (tries == (layout_.stars() > 1 ? kMostStarTries : kMostTries) * squares_) return false;
      monitor_.throw_if_stopped();
      const auto move = map_.move_of(draw_square(fewest == 0 ? undecided : Patch()), random_);
      if (!move) continue;
      const RegionMap::Move undo = make(*move);
      // Each step worse is kept half as often.
      const int allowance = std::countr_zero(random_.next());
      const int new_ugliness = map_.ugliness();
      const int room = allowance + fault + ugliness - new_ugliness;
      const int new_fault = room >= 0 ? fault_of() : 0;
      if (new_fault <= room && is_allowed()) {
        fault = new_fault;
        undecided = last_free_;
        ugliness = new_ugliness;
      } else {
        make(undo);
      }
    }
    return true;
  }

  /// With several stars, the rules mostly stall in one part of the board, and moves there help
  /// most.
  int draw_square(const Patch& favored) {
    const int size = layout_.size();
    for (int draws = layout_.stars() > 1 && !favored.empty() ? 16 : 1;;) {
      const auto square = static_cast<int>(random_.below(squares_));
      if (--draws == 0 || favored.has({square / size, square % size})) return square;
    }
  }

  RegionMap::Move make(RegionMap::Move move) {
    layout_.move_to_region({move.square / layout_.size(), move.square % layout_.size()},
                           move.region);
    return map_.make(move);
  }

  Random& random_;
  Monitor& monitor_;
  RegionMap map_;
  Layout layout_;
  Deducer deducer_;
  int squares_;
  Patch last_free_;  // from squares_left()
};

}  // namespace

std::optional<variants::Problem> make_region_puzzle(int size, int stars, Difficulty difficulty,
                                                    Random& random, Monitor& monitor) {
  constexpr int kMostStarts = 1000;
  for (int start = 0; start < kMostStarts; ++start) {
    RegionSetter setter(size, stars, random, monitor);
    if (setter.set(difficulty)) return setter.puzzle();
  }
  return std::nullopt;
}

}  // namespace nqueens::detail::puzzle
