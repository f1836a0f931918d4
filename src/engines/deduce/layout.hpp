#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engines/deduce/patch.hpp"
#include "model/rule_lines.hpp"

namespace nqueens::detail::deduce {

/// Rows, columns and regions.
inline constexpr int kMostFamilies = 3;

/// A small number for each line of a family.
using PerLine = std::array<std::uint8_t, kLargest>;

/// How far a puzzle has been solved.
struct Sheet {
  Patch free;
  Patch queens;
  std::array<PerLine, kMostFamilies> needs{};  ///< the queens that each line still needs
  std::array<LineMask, kMostFamilies> open{};  ///< the lines that need any

  bool is_solved() const { return open[0] == 0; }
};

struct LineGroup {
  int family = 0;
  LineMask lines = 0;
};

/// A puzzle's lines as tables, with the families whose lines must all be filled. Its regions can be
/// changed, which a generator does thousands of times.
class Layout {
 public:
  /// Its rows and columns must all be filled, and be from 1 to kLargest. It must be no torus.
  explicit Layout(const variants::Problem& problem);

  int size() const { return size_; }
  /// How many queens fill a line.
  int stars() const { return stars_; }
  /// The regions, if there are any, are family 0, since players look at them first. Rows and
  /// columns come next.
  int families() const { return static_cast<int>(families_.size()); }
  RuleLine::Kind kind(int family) const { return families_[family].kind; }
  int line_of(int family, Square square) const {
    return families_[family].line_of[square.row][square.column];
  }
  const Patch& squares_on(int family, int line) const { return families_[family].squares[line]; }
  Patch squares_on(LineGroup group) const;

  /// What a queen here takes from the free squares: its own, those that it attacks, and the lines
  /// that it fills.
  Patch attacks(const Sheet& sheet, Square square) const {
    Patch squares = fixed_attacks_[square.row * size_ + square.column];
    for (int family = 0; family < families(); ++family) {
      const int line = line_of(family, square);
      if (sheet.needs[family][line] == 1) squares |= squares_on(family, line);
    }
    return squares;
  }

  Sheet empty_sheet() const;
  /// The square must be free.
  void place(Sheet& sheet, Square square) const;

  void move_to_region(Square square, int region);

 private:
  struct Family {
    RuleLine::Kind kind;
    std::array<PerLine, kLargest> line_of{};
    std::array<Patch, kLargest> squares{};
  };

  int size_;
  int stars_;
  std::vector<Family> families_;
  std::vector<Patch> fixed_attacks_;  // by the lines of no such family
};

}  // namespace nqueens::detail::deduce
