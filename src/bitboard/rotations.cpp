#include "bitboard/rotations.hpp"

#include <bit>
#include <cassert>
#include <cstdint>

#include "nqueens/board.hpp"

namespace nqueens::detail::bitboard {
namespace {

/// Places each queen together with its images under the turn.
class OrbitSearch {
 public:
  OrbitSearch(Turn turn, int size, Monitor& monitor)
      : turn_(turn), last_(size - 1), monitor_(monitor) {}

  struct Taken {
    std::uint64_t rows = 0;
    std::uint64_t columns = 0;
    std::uint64_t rising = 0;
    std::uint64_t falling = 0;
  };

  Wide count(const Taken& taken) {
    const int row = std::countr_one(taken.rows);
    if (row > last_) return 1;
    if ((++nodes_ % 4096 == 0 && monitor_.should_stop()) || monitor_.stopped()) return 0;
    Wide total = 0;
    for (std::uint64_t free = safe_columns(taken, row); free != 0; free &= free - 1) {
      Taken next = taken;
      if (place_orbit(next, {row, std::countr_zero(free)})) total += count(next);
    }
    return total;
  }

 private:
  std::uint64_t safe_columns(const Taken& taken, int row) const {
    const std::uint64_t attacked =
        taken.columns | taken.rising >> row | taken.falling >> (last_ - row);
    return ~attacked & ((std::uint64_t{2} << last_) - 1);
  }

  bool place_orbit(Taken& taken, Square first) const {
    Square queen = first;
    do {
      const std::uint64_t column = std::uint64_t{1} << queen.column;
      if ((taken.rows >> queen.row & 1) != 0 || (safe_columns(taken, queen.row) & column) == 0)
        return false;
      taken.rows |= std::uint64_t{1} << queen.row;
      taken.columns |= column;
      taken.rising |= column << queen.row;
      taken.falling |= column << (last_ - queen.row);
      queen = turn_ == Turn::half ? Square{last_ - queen.row, last_ - queen.column}
                                  : Square{queen.column, last_ - queen.row};
    } while (queen != first);
    return true;
  }

  Turn turn_;
  int last_;
  Monitor& monitor_;
  std::uint64_t nodes_ = 0;
};

}  // namespace

Wide count_unchanged_by(Turn turn, int size, Monitor& monitor) {
  assert(size >= 1 && size <= 32);
  return OrbitSearch(turn, size, monitor).count({});
}

}  // namespace nqueens::detail::bitboard
