#pragma once

#include <optional>
#include <vector>

#include "color_split/join/block.hpp"
#include "color_split/join/probe_list.hpp"
#include "color_split/join/tiles.hpp"

namespace nqueens::detail::color_split {

/// The two sides of one color's join within a block: its placements on the odd rows go into tiles,
/// and those on one set of even rows are the probes.
class ColorJoin {
 public:
  ColorJoin(const Scheme& scheme, int width)
      : tiles(scheme.board().size(), width), probes(width), scheme_(scheme) {}

  /// Empties the tiles. The block must outlive the work on it.
  void start(const Block& block, Color color);

  /// Appends the placements on the block's set `rows` of odd rows, but for the columns that are out
  /// against it. Each is labelled first_label + its cell.
  void collect(std::size_t rows, std::uint32_t first_label, std::vector<Entry>& entries,
               Monitor& monitor) const;

  void build_probes(LineSet even_rows, Monitor& monitor);

  /// Of the columns that the tiles' placements take. The probes take the other parity.
  Parity tile_parity() const { return column_parity(color_, kOdd); }
  Parity probe_parity() const { return column_parity(color_, kEven); }

  Tiles tiles;
  ProbeList probes;

 private:
  const Scheme& scheme_;
  const Block* block_ = nullptr;
  Color color_ = Color::white;
  int key_bits_ = 0;
  std::optional<ColumnChoice> probe_choice_;
};

}  // namespace nqueens::detail::color_split
