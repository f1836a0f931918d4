#include "color_split/frontier/frontier.hpp"

#include <algorithm>
#include <cstdlib>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "color_split/frontier/frontier.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "support/lane_filter-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace nqueens::detail::color_split::HWY_NAMESPACE {

using namespace detail::HWY_NAMESPACE;

/// A row's figures, repeated in every lane.
class Row {
 public:
  void set(const QuarterRow& row, LineSet columns) {
    std::fill_n(free_, hn::Lanes(Words()), row.free & columns);
    std::fill_n(rising_shift_, hn::Lanes(Words()), row.rising_shift);
    std::fill_n(falling_shift_, hn::Lanes(Words()), row.falling_shift);
  }

  LineSet free() const { return free_[0]; }

  HWY_INLINE void place(hn::Vec<Words> queen, hn::Vec<Words>& rising,
                        hn::Vec<Words>& falling) const {
    rising = hn::Or(rising, shift_left(queen, rising_shift_));
    falling = hn::Or(falling, shift_left(queen, falling_shift_));
  }

  HWY_INLINE hn::Vec<Words> open(hn::Vec<Words> taken, hn::Vec<Words> rising,
                                 hn::Vec<Words> falling) const {
    const auto attacked =
        hn::Or(shift_right(rising, rising_shift_), shift_right(falling, falling_shift_));
    return hn::AndNot(hn::Or(attacked, taken), hn::Load(Words(), free_));
  }

 private:
  // A shift by a vector is the quicker kind where vectors are wide, and the slower one elsewhere.
  static HWY_INLINE hn::Vec<Words> shift_right(hn::Vec<Words> bits, const std::uint32_t* distance) {
    if constexpr (hn::MaxLanes(Words()) < 8) return hn::ShiftRightSame(bits, *distance);
    return hn::Shr(bits, hn::Load(Words(), distance));
  }

  static HWY_INLINE hn::Vec<Words> shift_left(hn::Vec<Words> bits, const std::uint32_t* distance) {
    if constexpr (hn::MaxLanes(Words()) < 8) return hn::ShiftLeftSame(bits, *distance);
    return hn::Shl(bits, hn::Load(Words(), distance));
  }

  alignas(64) std::uint32_t free_[kMostWords];
  alignas(64) std::uint32_t rising_shift_[kMostWords];
  alignas(64) std::uint32_t falling_shift_[kMostWords];
};

/// The waiting nodes of one depth, one to a 32-bit lane of each array:
///
///     state    | columns taken (16 bits) | squares of this row not yet tried (16 bits) |
///     rising   the diagonals taken; with two rows left, the last row's free squares instead
///     falling  the other diagonals; unused with two rows left
struct Level {
  // Fit it by: bench/refit.py kPass 128 256 512 --file frontier -- count 26 --plan
  static constexpr std::size_t kPass = 256;
  static constexpr std::size_t kRoom = 2 * kPass + kMostWords;

  alignas(64) std::uint32_t state[kRoom];
  alignas(64) std::uint32_t rising[kRoom];
  alignas(64) std::uint32_t falling[kRoom];
  std::size_t size = 0;
};

/// A pass takes one untried square from each of a level's top kPass nodes, keeps the nodes that
/// have more, and adds the children that are alive to the next level. No branch depends on the
/// board. Only the last passes of a search are short, and no level holds more than 2 x kPass.
class Frontier {
 public:
  Frontier(const Quarter& first, LineSet first_columns, const Quarter& second, Monitor& monitor,
           const TakeColumnSets& take)
      : first_rows_(first.size),
        all_rows_(first.size + second.size),
        last_distance_(
            std::abs(second.rows[second.size - 2].row - second.rows[second.size - 1].row) / 2),
        monitor_(monitor),
        take_(take) {
    for (int row = 0; row < first.size; ++row) rows_[row].set(first.rows[row], first_columns);
    for (int row = 0; row < second.size; ++row) rows_[first.size + row].set(second.rows[row], ~0U);
  }

  void run() {
    Level& root = levels_[0];
    root.state[0] = rows_[0].free();
    root.rising[0] = all_rows_ == 2 ? rows_[1].free() : 0;
    root.falling[0] = 0;
    root.size = 1;
    for (int row = 0; row < all_rows_; ++row) advance(row, 1);
  }

 private:
  static constexpr std::size_t kPass = Level::kPass;

  /// Makes passes over a row's level until it has fewer than `enough` nodes.
  void advance(int row, std::size_t enough) {
    Level& level = levels_[row];
    const int rows_left = all_rows_ - row;
    while (level.size >= enough) {
      if ((++passes_ % 1024 == 0 && monitor_.should_stop()) || monitor_.stopped()) {
        level.size = 0;
        return;
      }
      const std::size_t first = level.size - std::min(level.size, kPass);
      // Lanes past the end then have no square to try, and so no child.
      hn::StoreU(hn::Zero(Words()), Words(), level.state + level.size);
      if (rows_left == 1) {
        finish(level, first);
        continue;
      }
      if (rows_left == 2) {
        branch_before_last(row, first);
      } else if (rows_left == 3) {
        branch<true>(row, first);
      } else {
        branch<false>(row, first);
      }
      advance(row + 1, kPass);
    }
  }

  static HWY_INLINE hn::Vec<Words> lowest_bit(hn::Vec<Words> bits) {
    return hn::And(bits, hn::Sub(hn::Zero(Words()), bits));
  }

  /// A child is alive if each of the next two rows has a free square.
  template <bool kChildrenHaveTwoRows>
  HWY_NOINLINE void branch(int row, std::size_t first) {
    const Words words;
    Level& from = levels_[row];
    Level& to = levels_[row + 1];
    const Row& here = rows_[row];
    const Row& next = rows_[row + 1];
    const Row& after = rows_[row + 2];
    // The columns taken in the first quarter mean nothing in the second.
    const auto counts_next = hn::Set(words, row + 1 == first_rows_ ? 0 : ~0U);
    const auto counts_after = hn::Set(words, row + 2 == first_rows_ ? 0 : ~0U);
    std::size_t kept = first;
    std::size_t added = to.size;
    for (std::size_t i = first, end = from.size; i < end; i += hn::Lanes(words)) {
      auto state = hn::LoadU(words, from.state + i);
      auto rising = hn::LoadU(words, from.rising + i);
      auto falling = hn::LoadU(words, from.falling + i);
      const auto queen = lowest_bit(state);
      state = hn::Xor(state, queen);
      kept += store_where_nonzero(hn::ShiftLeft<16>(state), state, from.state + kept, rising,
                                  from.rising + kept, falling, from.falling + kept);

      here.place(queen, rising, falling);
      const auto taken = hn::And(hn::Or(hn::ShiftRight<16>(state), queen), counts_next);
      const auto untried = next.open(taken, rising, falling);
      const auto later = after.open(hn::And(taken, counts_after), rising, falling);
      const auto alive = hn::Min(hn::Min(untried, later), queen);
      state = hn::Or(hn::ShiftLeft<16>(taken), untried);
      if constexpr (kChildrenHaveTwoRows) {
        added += store_where_nonzero(alive, state, to.state + added, later, to.rising + added);
      } else {
        added += store_where_nonzero(alive, state, to.state + added, rising, to.rising + added,
                                     falling, to.falling + added);
      }
    }
    from.size = kept;
    to.size = added;
  }

  HWY_NOINLINE void branch_before_last(int row, std::size_t first) {
    const Words words;
    Level& from = levels_[row];
    Level& to = levels_[row + 1];
    const int distance = last_distance_;
    std::size_t kept = first;
    std::size_t added = to.size;
    for (std::size_t i = first, end = from.size; i < end; i += hn::Lanes(words)) {
      auto state = hn::LoadU(words, from.state + i);
      const auto last = hn::LoadU(words, from.rising + i);
      const auto queen = lowest_bit(state);
      state = hn::Xor(state, queen);
      kept += store_where_nonzero(hn::ShiftLeft<16>(state), state, from.state + kept, last,
                                  from.rising + kept);

      const auto diagonals =
          hn::Or(hn::ShiftLeftSame(queen, distance), hn::ShiftRightSame(queen, distance));
      const auto untried = hn::AndNot(hn::Or(queen, diagonals), last);
      const auto taken = hn::ShiftLeft<16>(hn::Or(hn::ShiftRight<16>(state), queen));
      added +=
          store_where_nonzero(hn::Min(untried, queen), hn::Or(taken, untried), to.state + added);
    }
    from.size = kept;
    to.size = added;
  }

  HWY_NOINLINE void finish(Level& level, std::size_t first) {
    const Words words;
    const std::size_t end = level.size;
    std::size_t kept = first;
    for (std::size_t i = first; i < end; i += hn::Lanes(words)) {
      auto state = hn::LoadU(words, level.state + i);
      const auto queen = lowest_bit(state);
      state = hn::Xor(state, queen);
      hn::Store(hn::Or(hn::ShiftRight<16>(state), queen), words, found_ + (i - first));
      kept += store_where_nonzero(hn::ShiftLeft<16>(state), state, level.state + kept);
    }
    level.size = kept;
    take_({found_, end - first});
  }

  Level levels_[2 * kMostLines];
  Row rows_[2 * kMostLines];
  alignas(64) std::uint32_t found_[kPass + kMostWords];
  int first_rows_;
  int all_rows_;
  int last_distance_;  ///< between the last two rows, in rows of their quarter
  Monitor& monitor_;
  const TakeColumnSets& take_;
  std::uint64_t passes_ = 0;
};

void search_frontier(const Quarter& first, LineSet first_columns, const Quarter& second,
                     Monitor& monitor, const TakeColumnSets& take) {
  Frontier(first, first_columns, second, monitor, take).run();
}

}  // namespace nqueens::detail::color_split::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nqueens::detail::color_split {

HWY_EXPORT(search_frontier);

void search_frontier(const Quarter& first, LineSet first_columns, const Quarter& second,
                     Monitor& monitor, const TakeColumnSets& take) {
  HWY_DYNAMIC_DISPATCH(search_frontier)(first, first_columns, second, monitor, take);
}

}  // namespace nqueens::detail::color_split
#endif
