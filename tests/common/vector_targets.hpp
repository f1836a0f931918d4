#pragma once

#include <gtest/gtest.h>
#include <hwy/highway.h>

namespace nqueens::testing {

/// Runs a check once on each Highway target that is compiled in and that this machine has.
template <class Check>
void for_each_vector_target(Check check) {
  for (const auto target : hwy::SupportedAndGeneratedTargets()) {
    SCOPED_TRACE(hwy::TargetName(target));
    hwy::SetSupportedTargetsForTest(target);
    check();
  }
  hwy::SetSupportedTargetsForTest(0);
}

}  // namespace nqueens::testing
