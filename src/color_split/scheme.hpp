#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "board/small_board.hpp"
#include "color_split/lines.hpp"

namespace nqueens::detail::color_split {

/// A split is the four sets of lines that the white queens take: even and odd rows and columns.
///
/// How one of a split's sets compares with its odd rows, under the rule that picks one split from
/// each class under symmetry. A split with any set `out` is left to another of its class.
enum class Standing : std::uint8_t { below, tied, tied_twice, out };
inline constexpr int kStandings = 4;

/// A rectangle of work: every split that has one set from each list. The column lists leave out
/// the sets that are `out` against all of the odd rows.
struct Unit {
  std::vector<LineSet> odd_rows;
  std::vector<LineSet> even_rows;
  std::array<std::vector<LineSet>, 2> columns;  ///< by parity

  /// How many white queens stand on odd rows.
  int odd_lines() const { return std::popcount(odd_rows.front()); }
};

/// The splits that differ only in their even columns.
struct Slice {
  LineSet odd_rows;
  LineSet even_rows;
  LineSet odd_columns;
};

/// Divides a board's splits into numbered units and gives each split its weight. The sum over all
/// units of weight x white placements x black placements is three times the count: weights come in
/// thirds. Checkpoints store those sums, so any change to units, ranks or weights needs a new id.
class Scheme {
 public:
  static constexpr int id = 1;
  static constexpr int sum_per_solution = 3;

  explicit Scheme(const SmallBoard& board);
  /// Chooses the columns that tell a split of an odd board from its mirror image, so that tests can
  /// run the rule of large boards on small ones.
  Scheme(const SmallBoard& board, Parity mirror_parity);

  const SmallBoard& board() const { return board_; }
  std::uint64_t unit_count() const { return unit_count_; }
  Unit unit(std::uint64_t index) const;

  /// A guess at a unit's running time, in about nanoseconds. It steers progress and batches only.
  double cost(std::uint64_t index) const { return band_of(place_of(index)).unit_cost; }
  double total_cost() const { return total_cost_; }

  Standing standing_of_even_rows(LineSet odd_rows, LineSet even_rows) const;
  Standing standing_of_columns(LineSet odd_rows, Parity parity, LineSet columns) const;
  /// From the standings of a split's even rows and its two sets of columns, in any order.
  unsigned weight(std::array<Standing, 3> standings) const;
  unsigned weight(const Slice& slice, LineSet even_columns) const;

 private:
  enum class Symmetry { none, even_size, odd_size };

  /// Neighboring sets of odd rows. Its units share them, and deal out the even rows.
  struct Band {
    std::vector<LineSet> odd_rows;
    std::uint64_t first_place = 0;
    std::uint64_t units = 0;
    double unit_cost = 0;
  };

  std::uint32_t rank(LineSet set, Parity parity) const;
  bool is_pivot(LineSet odd_rows) const;
  void add_bands(int odd_lines);
  std::uint64_t place_of(std::uint64_t index) const;
  const Band& band_of(std::uint64_t place) const;

  SmallBoard board_;
  Parity mirror_parity_;
  Symmetry symmetry_;
  /// Both by the number of white queens on odd rows: in order of rank, and of spread.
  std::vector<std::vector<LineSet>> odd_sets_;
  std::vector<std::vector<LineSet>> even_sets_;
  std::vector<Band> bands_;
  std::uint64_t unit_count_ = 0;
  std::uint64_t stride_ = 1;
  double total_cost_ = 0;
};

}  // namespace nqueens::detail::color_split
