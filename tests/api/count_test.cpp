#include "nqueens/count.hpp"

#include <gtest/gtest.h>

#include <set>

#include "common/brute_force.hpp"
#include "common/many_cores.hpp"
#include "common/published_counts.hpp"
#include "nqueens/error.hpp"
#include "nqueens/list.hpp"

namespace nqueens {
namespace {

using namespace nqueens::testing;

struct Reach {
  Algorithm algorithm;
  int quick_size;
};
constexpr std::array<Reach, 6> kCounters = {{{Algorithm::automatic, 17},
                                             {Algorithm::color_split, 16},
                                             {Algorithm::bitboard, 14},
                                             {Algorithm::recursive, 10},
                                             {Algorithm::iterative, 10},
                                             {Algorithm::permutation, 8}}};

TEST(Count, EveryAlgorithmMatchesPublishedCountsAndClasses) {
  for (const auto [algorithm, quick_size] : kCounters) {
    for (int size = 0; size <= quick_size; ++size) {
      const CountResult all = count(Board(size), {.algorithm = algorithm});
      EXPECT_TRUE(all.complete);
      EXPECT_EQ(all.count.get_str(), kSolutions[size]) << name(algorithm);
      EXPECT_EQ(count(Board(size), {.algorithm = algorithm, .unique = true}).count.get_str(),
                kClasses[size])
          << name(algorithm);
    }
  }
}

TEST(Count, DoesNotDependOnTheThreadsThatShareIt) {
  const ManyCores cores;
  for (const int threads : {1, 2, cores.threads}) {
    EXPECT_EQ(count(Board(16), {.control = {.threads = threads}}).count.get_str(), kSolutions[16]);
  }
}

TEST(Count, TheFastMethodsAgreeOnBoardsWithBlockedSquares) {
  detail::Random random(4);
  for (int size = 11; size <= 15; ++size) {
    const Board board = random_board(size, size % 2, 2 * size, random);
    EXPECT_EQ(count(board, {.algorithm = Algorithm::color_split}).count,
              count(board, {.algorithm = Algorithm::bitboard}).count);
  }
}

TEST(Count, AStoppedCountIsNeverPassedOffAsComplete) {
  for (const Reach reach : kCounters) {
    std::stop_source source;
    const Control control{.stop = source.get_token(),
                          .progress = [&](const Progress&) { source.request_stop(); }};
    const int size = reach.algorithm == Algorithm::permutation ? 20 : 24;
    const CountResult result =
        count(Board(size), {.algorithm = reach.algorithm, .control = control});
    EXPECT_FALSE(result.complete) << name(reach.algorithm);
    EXPECT_EQ(result.count, 0);
  }
}

TEST(Count, AnExceptionInTheProgressCallbackReachesTheCallerFromAnyThread) {
  const ManyCores cores;
  const Control control{.progress = [](const Progress&) { throw std::range_error(""); }};
  EXPECT_THROW(count(Board(24), {.control = control}), std::range_error);
}

TEST(Count, RefusesWhatItCannotDo) {
  EXPECT_THROW(count(Board(33)), Error);
  EXPECT_THROW(count(Board(21), {.algorithm = Algorithm::permutation}), Error);
  EXPECT_THROW(count(Board(8), {.algorithm = Algorithm::construct}), Error);
  EXPECT_THROW(count(Board(8).with_blocked({0, 0}), {.unique = true}), Error);
  EXPECT_THROW(count(Board(8), {.control = {.threads = -1}}), Error);
  EXPECT_THROW(Board(-1), Error);
  EXPECT_THROW(static_cast<void>(Board(8).with_queen({8, 0})), Error);
}

TEST(List, UniqueGivesTheFirstOfEachClass) {
  const int size = 9;
  std::set<Placement> seen;
  std::vector<Placement> expected;
  for (Placement image : brute_force(Board(size))) {
    if (!seen.contains(image)) expected.push_back(image);
    for (int turn = 0; turn < 4; ++turn) {
      const Placement before = image;
      for (int row = 0; row < size; ++row) image[before[row]] = size - 1 - row;
      seen.insert(image);
      seen.emplace(image.rbegin(), image.rend());
    }
  }
  for (const Algorithm algorithm : {Algorithm::bitboard, Algorithm::recursive}) {
    std::vector<Placement> listed;
    const auto keep = [&](PlacementView solution) {
      listed.emplace_back(solution.begin(), solution.end());
      return true;
    };
    EXPECT_TRUE(list(Board(size), keep, {.algorithm = algorithm, .unique = true}).complete);
    EXPECT_EQ(listed, expected);
  }
}

TEST(List, AVisitorThatDeclinesOrThrowsIsNotCalledAgainByAnyThread) {
  const ManyCores cores;
  int calls = 0;
  EXPECT_FALSE(list(Board(15), [&](PlacementView) { return ++calls < 5000; }).complete);
  EXPECT_EQ(calls, 5000);
  const auto fail = [&](PlacementView) {
    return ++calls < 9000 ? true : throw std::range_error("");
  };
  EXPECT_THROW(list(Board(15), fail), std::range_error);
  EXPECT_EQ(calls, 9000);
}

}  // namespace
}  // namespace nqueens
