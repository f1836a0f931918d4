// Programs as they could be written against release 1.0. They must keep compiling and passing, so
// this file only ever gains tests.

#include <gtest/gtest.h>

#include <chrono>
#include <cmath>
#include <random>
#include <sstream>

#include "nqueens/nqueens.hpp"

namespace {

using namespace nqueens;
using Words = std::vector<std::string>;

const Placement kFour = {1, 3, 0, 2};

template <class Range>
Words all_of(const Range& range) {
  return {range.begin(), range.end()};
}

template <class... Enum>
constexpr bool numbered_in_order(Enum... values) {
  int next = 0;
  return ((static_cast<int>(values) == next++) && ...);
}

static_assert(numbered_in_order(Algorithm::automatic, Algorithm::color_split, Algorithm::bitboard,
                                Algorithm::search, Algorithm::recursive, Algorithm::iterative,
                                Algorithm::permutation, Algorithm::construct,
                                Algorithm::local_search));
static_assert(numbered_in_order(Format::vector, Format::grid, Format::squares, Format::fen,
                                Format::json, Format::svg));
static_assert(numbered_in_order(Notation::automatic, Notation::vector, Notation::grid,
                                Notation::matrix, Notation::squares, Notation::pairs, Notation::fen,
                                Notation::param));
static_assert(numbered_in_order(Fault::none, Fault::same_row, Fault::same_column,
                                Fault::same_diagonal, Fault::empty_row, Fault::on_blocked,
                                Fault::given_missing, Fault::wrong_size));
static_assert(numbered_in_order(Outcome::solved, Outcome::none, Outcome::unknown));
static_assert(numbered_in_order(Coordinates::from_one, Coordinates::from_zero, Coordinates::chess));
static_assert(numbered_in_order(Device::cpu, Device::cuda));
static_assert(numbered_in_order(Visit::proceed, Visit::skip, Visit::stop));
static_assert(std::is_same_v<Integer, mpz_class> && std::is_base_of_v<std::runtime_error, Error>);
static_assert(Board::max_size >= 2'000'000'000 && max_construct_size >= 1'000'000'000'000'000'000);
static_assert(kAllItems == SIZE_MAX && kMostPermutedItems >= 1'000'000);
static_assert(kLongestCountedWithRepeats >= 10'000 && kLongestRankedWithRepeats >= 1'000);

TEST(Release1_0, BoardsAreValues) {
  const Board board = Board(4).with_queen({.row = 0, .column = 1}).with_blocked({3, 3});
  EXPECT_EQ(board, Board(4, {{0, 1}}, {{3, 3}}));
  EXPECT_EQ(board.size(), 4);
  EXPECT_LT(board.queens().at(0), board.blocked().at(0));
  EXPECT_TRUE(Board(4).is_empty());
}

TEST(Release1_0, OptionsTakeTheirMembersByNameOrInOrder) {
  const Control control{1, std::stop_token(),
                        std::chrono::steady_clock::now() + std::chrono::hours(1),
                        [](const Progress&) {}};
  EXPECT_EQ(count(Board(8), {Algorithm::bitboard, true, Device::cpu, control}).count, 12);
  EXPECT_EQ(count(Board(8), {.unique = false, .control = {.threads = 2}}).count, 92);
  const SolutionVisitor go_on = [](PlacementView) { return true; };
  EXPECT_EQ(list(Board(5), go_on, {Algorithm::search, false, true, control}).algorithm,
            Algorithm::search);
  EXPECT_EQ(solve(Board(9), {Algorithm::local_search, 7, control}).outcome, Outcome::solved);
  EXPECT_TRUE(estimate(Board(8), {0.1, 7, control}).complete);
  EXPECT_TRUE(sample(Board(8), go_on, {2, 7, control}).complete);
  EXPECT_EQ(to_text(kFour, {Format::vector, 0, ","}), "1,3,0,2");
  const ReadOptions reading{Notation::grid, 1, 2, false, false, false, {}, "*", "@", "o"};
  EXPECT_EQ(read_board("o*\n@o", reading), Board(2, {{0, 1}}, {{1, 0}}));
}

TEST(Release1_0, ResultsUnpackIntoTheSameNames) {
  const auto [solutions, counted, counter, nodes, attack_tests] =
      count(Board(8), {.algorithm = Algorithm::recursive});
  EXPECT_TRUE(solutions == 92 && counted && counter == Algorithm::recursive);
  EXPECT_TRUE(nodes == 2057 && attack_tests == 46752);

  const auto [listed, lister] = list(Board(4), [](PlacementView) { return false; });
  EXPECT_TRUE(!listed && lister == Algorithm::bitboard);

  SolveResult solved = solve(Board(4));
  auto& [outcome, placement, solver] = solved;
  EXPECT_TRUE(outcome == Outcome::solved && placement == kFour && solver == Algorithm::construct);
  placement.clear();
  EXPECT_TRUE(solved.placement.empty());

  const ColumnVisitor take_columns = [](std::span<const std::int64_t>) { return true; };
  const auto [exists, streamed] = construct(3, take_columns, Control{});
  EXPECT_TRUE(!exists && streamed);

  const auto [found, estimated, roots] = estimate(Board(8));
  const auto [ln_count, ln_std_error, exact, reliable] = found.value_or(Estimate{});
  EXPECT_NEAR(ln_count, std::log(92), 1e-9);
  EXPECT_TRUE(estimated && roots == 1 && ln_std_error == 0 && exact && reliable);
  EXPECT_LT((Estimate{1, 1}.ln_low()), (Estimate{1, 1}.ln_high()));

  const auto [sampled, none, uniform, bias] = sample(Board(3), [](PlacementView) { return true; });
  EXPECT_TRUE(sampled && none && uniform && bias == 0);

  const auto [release, vector_target, cores, gpus] = info();
  EXPECT_TRUE(release == version() && !vector_target.empty() && cores > 0 && gpus == info().gpus);

  const auto [fraction, seconds_left, detail] = Progress{0.5, 2, "half"};
  EXPECT_TRUE(fraction == 0.5 && seconds_left == 2 && detail == "half");
}

TEST(Release1_0, VerdictsNameTheirSquares) {
  const Verdict verdict = verify(Placement{0, 1});
  const auto [fault, first, second] = verdict;
  EXPECT_TRUE(fault == Fault::same_diagonal && first == Square{} && (second == Square{1, 1}));
  EXPECT_EQ(describe(verdict, 2, Coordinates::chess),
            "invalid: the queens at a2 and b1 share a diagonal");
  EXPECT_EQ(describe(verify(kFour, Board(4)), 4), "valid");
  EXPECT_EQ(verify(read_board("2413"), Board(4, {{0, 0}})).fault, Fault::given_missing);
  EXPECT_FALSE(verify(Board(4)).valid());
}

TEST(Release1_0, TextIsReadAndWritten) {
  std::istringstream input("\n2 4 1 3\n");
  BoardReader reader(input, {.base = 1});
  const auto [board, notation, line] = reader.next().value_or(ReadBoard{});
  EXPECT_TRUE(notation == Notation::vector && line == 2 && !reader.next());
  EXPECT_EQ(to_text(board), ".Q..\n...Q\nQ...\n..Q.");
  EXPECT_EQ(to_text(kFour, {.format = format_named("fen")}), "1Q2/3Q/Q3/2Q1");
  EXPECT_EQ(read_boards("b4 d3 a2 c1", {.notation = notation_named("squares"), .size = 4}),
            std::vector{board});
  EXPECT_TRUE(to_svg_sheet(Board(4), std::vector(1, kFour)).starts_with("<svg"));
  EXPECT_EQ(name(algorithm_named("color-split")), "color-split");
}

TEST(Release1_0, ErrorsHaveACause) {
  EXPECT_EQ(Error("bad").cause(), Error::Cause::input);
  EXPECT_EQ(Error("bad", {}).cause(), Error::Cause::input);
  EXPECT_EQ(Error("bad", Error::Cause::system).cause(), Error::Cause::system);
  EXPECT_THROW(count(Board(33)), Error);
}

TEST(Release1_0, GeneratorsKeepTheirOrders) {
  const std::string abc = "abc";
  EXPECT_EQ(all_of(permutations(std::string("baa"))), (Words{"aab", "aba", "baa"}));
  EXPECT_EQ(all_of(permutations_from(std::string("aba"), std::greater<>())), (Words{"aba", "aab"}));
  EXPECT_EQ(all_of(arrangements(std::string("aab"), 2)), (Words{"aa", "ab", "ba"}));
  EXPECT_EQ(all_of(swap_order_permutations(abc)).back(), "cab");
  EXPECT_EQ(all_of(heap_permutations(abc)).back(), "cba");
  EXPECT_EQ(all_of(plain_changes(abc)).back(), "bac");
  EXPECT_TRUE(std::ranges::is_permutation(random_permutation(abc, std::mt19937()), abc));

  std::string items = abc;
  EXPECT_TRUE(next_arrangement(items, 2) && items == "acb");
  EXPECT_TRUE(previous_arrangement(items, 2) && items == "abc");
  int visits = 0;
  const auto visit = [&](std::span<const char>) { return ++visits, Visit::proceed; };
  EXPECT_TRUE(for_each_permutation(items, visit) && visit_in_lexicographic_order(items, visit) &&
              visit_in_swap_order(std::span(items), visit));
  EXPECT_EQ(visits, 6 + 16 + 16);
}

TEST(Release1_0, RanksAndSeededDrawsStayTheSame) {
  const std::string word = "2314";
  EXPECT_EQ(count_permutations(word, 2), 12);
  EXPECT_EQ(rank_permutation(word), 8);
  EXPECT_EQ(unrank_permutation(word, 8, kAllItems, std::less<>()), word);
  EXPECT_EQ(all_of(permutation_slice(word, 1, 12)), (Words{"1324", "1342"}));
  EXPECT_EQ(random_arrangement(std::string("mississippi"), 5, 1), "ssiis");

  const Ranking ranking({5, 5, 7, 9}, 2);
  const std::vector<int> fourth = {7, 5};
  EXPECT_TRUE(ranking.length() == 2 && ranking.count(Control{}) == 7 && ranking.rank(fourth) == 3);
  EXPECT_EQ(ranking.unrank(3), std::optional(fourth));
  EXPECT_EQ(ranking.with_unused(fourth), (std::vector{7, 5, 5, 9}));
  EXPECT_TRUE(RandomArrangements({1, 2}, 2, 0).draw().has_value());
  const auto [first, size] = slice_of_ranks(10, 1, 2);
  EXPECT_TRUE(first == 5 && size == 5);
}

}  // namespace
