// Real algorithms never disagree, so the command line cannot reach this check.
#include <gtest/gtest.h>

#include "../../apps/cli/commands/compare/run.hpp"

namespace nqueens::cli {
namespace {

ComparedRun finished(Algorithm algorithm, int count) {
  return {.size = 8, .result = {.count = count, .complete = true, .algorithm = algorithm}};
}

TEST(Compare, ADisagreementIsASystemErrorThatGivesEveryCount) {
  try {
    check_agreement(std::array{finished(Algorithm::recursive, 92), finished(Algorithm::search, 91),
                               finished(Algorithm::bitboard, 92)});
    FAIL() << "no error";
  } catch (const Error& error) {
    EXPECT_EQ(error.cause(), Error::Cause::system);
    EXPECT_PRED_FORMAT2(::testing::IsSubstring,
                        "DISAGREE on size 8, recursive 92, search 91, bitboard 92", error.what());
  }
}

TEST(Compare, ARunThatTimedOutDisagreesWithNone) {
  EXPECT_NO_THROW(
      check_agreement(std::array{ComparedRun{.size = 8}, finished(Algorithm::recursive, 92)}));
}

}  // namespace
}  // namespace nqueens::cli
