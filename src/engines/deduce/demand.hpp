#pragma once

#include <optional>

#include "engines/deduce/layout.hpp"

namespace nqueens::detail::deduce {

/// The one argument behind every rule. Some lines need so many queens, and the lines of another
/// family can take only so many of those. The rest must stand outside them.
///
/// Say that regions A and B need 4 queens, and row 1 needs 2. Then the free squares of A and B
/// outside row 1 hold at least 2. If two blocks cover them, they hold just 2, one in each, and the
/// queens of row 1 are all in A and B. With no lines `within`, it is the need of `about` alone.
struct Demand {
  Demand(const Layout& layout, const Sheet& sheet, LineGroup about, LineGroup within = {});

  /// Whether the squares cannot hold the queens.
  bool lacks_room() const;
  /// Whether they can hold no more than that.
  bool is_tight() const;

  // The rest are for a demand that has room.
  /// The first square without which it would lack room.
  std::optional<Square> forced_square() const;
  /// The free squares on which a queen would leave it without room.
  Patch attackers(const Layout& layout, const Sheet& sheet) const;
  /// The free squares of `within` outside `about`. They are ruled out if it is tight.
  Patch rivals(const Layout& layout, const Sheet& sheet) const;

  LineGroup about;
  LineGroup within;
  Patch squares;
  int queens;
  int size;  ///< of `squares`

 private:
  /// Whether a quick look finds room for one more queen, which settles most questions.
  bool has_spare() const;
};

int need_of(const Sheet& sheet, LineGroup group);

}  // namespace nqueens::detail::deduce
