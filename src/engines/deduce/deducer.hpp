#pragma once

#include <functional>
#include <optional>

#include "engines/deduce/bands.hpp"
#include "engines/deduce/demand.hpp"

namespace nqueens::detail::deduce {

/// How far a Deducer goes. Each level has the rules of those before it.
enum class Depth {
  lines,   ///< what each line demands alone
  groups,  ///< what groups of lines demand, where that is tight
};

/// Draws the consequences of demands, all at once and without words. The order does not change
/// where it ends. For one thread at a time.
class Deducer {
 public:
  explicit Deducer(const Layout& layout);

  const Layout& layout() const { return layout_; }

  /// Goes on until nothing more follows, and returns false at a dead end.
  bool run(Sheet& sheet, Depth depth);
  /// The same, where nothing followed from the lines before the `changed` squares were taken.
  bool run(Sheet& sheet, Depth depth, Patch changed);
  /// Places a queen on a sheet from which nothing more followed, and runs.
  bool suppose(Sheet& sheet, Square queen, Depth depth);

  /// Calls the visitor with the tight demands of groups, until it returns false. It may go on with
  /// the sheet.
  void for_each_tight_group(const Sheet& sheet, const std::function<bool(const Demand&)>& visit);

 private:
  bool press(const Demand& demand, Sheet& sheet, Patch& changed) const;
  void place(Sheet& sheet, Square queen, Patch& changed) const;

  const Layout& layout_;
  std::optional<Bands> bands_;  // where a line has several stars
};

}  // namespace nqueens::detail::deduce
