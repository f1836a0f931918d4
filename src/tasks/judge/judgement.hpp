#pragma once

#include <iosfwd>

#include "nqueens/verify_all.hpp"
#include "tasks/judge/ledger.hpp"
#include "tasks/judge/mistakes.hpp"

namespace nqueens::detail::judge {

inline constexpr unsigned kExamples = 3;

/// Ends a report that has its count and the faults of its list, with the total and the verdict.
/// Throws Error where that hangs on text in doubt.
void conclude(AnswerReport& report, const Claims& claims, Required required);

/// Whether it is wrong only for having neither a list nor a total, and neither was required by
/// name.
bool holds_nothing(const AnswerReport& report, Required required);

struct Judgement {
  AnswerReport report;               ///< without likely causes
  std::optional<Symptoms> symptoms;  ///< of a classic board up to size kLargestMutated
};

/// As verify_all(), but an answer with neither a board nor a total is wrong, and not an Error.
/// Throws Stopped if the control ends it.
Judgement judge_answer(std::istream& answer, const variants::Problem& problem,
                       const VerifyAllOptions& options);

}  // namespace nqueens::detail::judge
