#pragma once

#include <optional>

#include "support/monitor.hpp"
#include "tasks/puzzle/deduction.hpp"

// Rule::contradiction: suppose a queen on a square, and follow the other rules to a dead end.
namespace nqueens::detail::puzzle {

/// The one that is quickest to follow, without the steps that its dead end does not need. Only the
/// suspects are tried. These calls throw Stopped if the monitor stops them.
std::optional<Deduction> simplest_contradiction(Deducer& deducer, const Sheet& sheet,
                                                const Patch& suspects, Monitor& monitor);

/// One whose chain may hold contradictions of its own, for where there is no other.
std::optional<Deduction> nested_contradiction(Deducer& deducer, const Sheet& sheet,
                                              const Patch& suspects, Monitor& monitor);

/// Applies every rule, with contradictions that are not nested, until none finds anything. Returns
/// false at a dead end.
bool run_with_contradictions(Deducer& deducer, Sheet& sheet, Monitor& monitor);

}  // namespace nqueens::detail::puzzle
