// To add a mistake, write a program that has it into tests/cli/buggy/, and then a line here.
#include "tasks/judge/mutations.hpp"

#include <cstdlib>

namespace nqueens::detail::judge {
namespace {

using Quits = Mutation::Quits;
using Reports = Mutation::Reports;

constexpr std::string_view kOneSet =
    "both diagonals share one set: a row + column is then taken for a row - column";
constexpr std::string_view kRowAbove =
    "the test looks only at the row above: it must look at every earlier row";
constexpr std::string_view kFirstRowOnly =
    "the test looks only at the first queen: return true after its loop, and not inside it";
constexpr std::string_view kSkipsFirstRow =
    "the test skips the first row: its loop starts at 1, or stops before it reaches 0";
constexpr std::string_view kSkipsRowAbove =
    "the test skips the row just above: its loop ends one short";
constexpr std::string_view kSkipsLastRow =
    "the last queen is never tested: the loop over the pairs of rows ends one short";
constexpr std::string_view kSkipsEdge =
    "a diagonal's scan stops short of the edge: it must look at the outer rows and columns too";
constexpr std::string_view kWraps =
    "a diagonal wraps around the board: an index goes below 0, or is taken modulo the size";
constexpr std::string_view kNotCleared =
    "a queen is not cleared on the way back: undo all of its marks after the recursive call";
constexpr std::string_view kMirrorsMissing =
    "the mirror images are missing: a search that tries only half of the first row must add them";
constexpr std::string_view kMiddleColumn =
    "the middle column is mishandled: when half of the first row is doubled, it counts once";
constexpr std::string_view kOneRowShort =
    "one row gets no queen: the search starts at row 1, or its base case comes a row early";
constexpr std::string_view kCountsNodes =
    "it counts every queen that it places: count only once all the rows are filled";

int sum_of(Square square) { return square.row + square.column; }
int difference_of(Square square) { return square.row - square.column; }

bool keys_collide(Meeting m, int offset) {
  return m.any() || sum_of(m.queen) == difference_of(m.square) + offset ||
         sum_of(m.square) == difference_of(m.queen) + offset;
}

bool is_on_side(Meeting m) { return m.queen.column == 0 || m.queen.column == m.size - 1; }
bool wraps(int one, int other, int size) { return (one - other) % size == 0; }
bool is_in_left_half(Square at, int size) { return at.row > 0 || at.column < size / 2; }
bool is_not_right_of_middle(Square at, int size) { return at.row > 0 || 2 * at.column < size; }

// clang-format off
const Mutation kMutations[] = {
  // The test of a square
  {"there is no diagonal test: two queens attack if they are as many columns apart as rows",
   [](Meeting m) { return m.column(); }},
  {"only one diagonal is tested: queens with the same row + column attack each other too",
   [](Meeting m) { return m.column() || m.falling(); }},
  {"only one diagonal is tested: queens with the same row - column attack each other too",
   [](Meeting m) { return m.column() || m.rising(); }},
  {"there is no column test: two queens in one column attack each other too",
   [](Meeting m) { return m.diagonal(); }},
  {"the test never fails: it must reject a square if any one earlier queen attacks it",
   [](Meeting /*m*/) { return false; }},
  {"a diagonal is keyed by abs(row - column): that joins two diagonals, so use row - column",
   [](Meeting m) { return m.any() || difference_of(m.queen) == -difference_of(m.square); }},
  {kOneSet, [](Meeting m) { return keys_collide(m, 0); }},
  {kOneSet, [](Meeting m) { return keys_collide(m, m.size - 1); }},
  {kOneSet, [](Meeting m) { return keys_collide(m, m.size); }},
  {kRowAbove, [](Meeting m) { return m.any() && m.down() == 1; }},
  {kRowAbove, [](Meeting m) { return m.column() || (m.diagonal() && m.down() == 1); }},
  {kRowAbove, [](Meeting m) { return m.diagonal() || (m.column() && m.down() == 1); }},
  {kFirstRowOnly, [](Meeting m) { return m.any() && m.queen.row == 0; }},
  {kFirstRowOnly, [](Meeting m) { return m.column() || (m.diagonal() && m.queen.row == 0); }},
  {kSkipsFirstRow, [](Meeting m) { return m.any() && m.queen.row > 0; }},
  {kSkipsFirstRow, [](Meeting m) { return m.column() || (m.diagonal() && m.queen.row > 0); }},
  {kSkipsRowAbove, [](Meeting m) { return m.any() && m.down() > 1; }},
  {kSkipsRowAbove, [](Meeting m) { return m.column() || (m.diagonal() && m.down() > 1); }},
  {kSkipsRowAbove, [](Meeting m) { return m.diagonal() || (m.column() && m.down() > 1); }},
  {kSkipsLastRow, [](Meeting m) { return m.any() && m.square.row < m.size - 1; }},
  {kSkipsLastRow, [](Meeting m) { return m.column() || (m.diagonal() && m.square.row < m.size - 1); }},
  {kSkipsEdge, [](Meeting m) { return m.column() || (m.diagonal() && m.queen.column > 0); }},
  {kSkipsEdge, [](Meeting m) { return m.column() || (m.diagonal() && m.queen.column < m.size - 1); }},
  {kSkipsEdge, [](Meeting m) { return m.column() || (m.diagonal() && !is_on_side(m)); }},
  {kSkipsEdge, [](Meeting m) { return m.column() || (m.diagonal() && m.queen.row * m.queen.column > 0); }},
  {kSkipsEdge, [](Meeting m) { return m.column() || m.rising() || (m.falling() && m.queen.row > 0); }},
  {kSkipsEdge, [](Meeting m) { return m.column() || m.falling() || (m.rising() && m.queen.row > 0); }},
  {kSkipsEdge, [](Meeting m) { return m.column() || m.rising() || (m.falling() && m.queen.row * m.queen.column > 0); }},
  {kWraps, [](Meeting m) { return m.any() || wraps(difference_of(m.queen), difference_of(m.square), m.size); }},
  {kWraps, [](Meeting m) { return m.any() || wraps(difference_of(m.queen), difference_of(m.square), m.size) || wraps(sum_of(m.queen), sum_of(m.square), m.size); }},
  {"the grid's rows are all one list: make each row on its own",
   [](Meeting m) { return std::abs(m.square.column - m.queen.column) <= m.square.row; }},

  // The way back
  {.cause = kNotCleared, .lingers = [](Meeting m) { return m.any() && m.down() > 0; }},
  {.cause = kNotCleared, .lingers = [](Meeting m) { return m.any(); }},
  {.cause = kNotCleared, .lingers = [](Meeting m) { return m.column(); }},
  {.cause = kNotCleared, .lingers = [](Meeting m) { return m.diagonal(); }},
  {.cause = kNotCleared, .lingers = [](Meeting m) { return m.rising(); }},
  {.cause = kNotCleared, .lingers = [](Meeting m) { return m.falling(); }},

  // The loops
  {.cause = "the loop over the columns starts at 1: the first column is never tried",
   .tries = [](Square at, int /*size*/) { return at.column > 0; }},
  {.cause = "the loop over the columns ends one short: the last column is never tried",
   .tries = [](Square at, int size) { return at.column < size - 1; }},
  {.cause = "no solution starts in the first column: the loop over the first row starts at 1",
   .tries = [](Square at, int /*size*/) { return at.row > 0 || at.column > 0; }},
  {.cause = "no solution starts in the last column: the loop over the first row ends one short",
   .tries = [](Square at, int size) { return at.row > 0 || at.column < size - 1; }},
  {.cause = kMirrorsMissing, .tries = is_in_left_half},
  {.cause = kMirrorsMissing, .tries = is_not_right_of_middle},
  {.cause = kMiddleColumn, .tries = is_in_left_half, .reports = Reports::twice},
  {.cause = kMiddleColumn, .tries = is_not_right_of_middle, .reports = Reports::twice},
  {.cause = kOneRowShort, .skipped_row = 1},
  {.cause = kOneRowShort, .skipped_row = -1},
  {.cause = "it solves the size below: a loop's bound is off by one", .size_for = [](int size) { return size - 1; }},
  {.cause = "it solves the size above: a loop's bound is off by one", .size_for = [](int size) { return size + 1; }},
  {.cause = "it solves size 8: the size is written into the program", .size_for = [](int /*size*/) { return 8; }},
  {.cause = "it ignores the board: given queens and blocked squares must be obeyed", .obeys_board = false},
  {.cause = "the search stops at its first solution: it must take the queen back and go on",
   .quits = Quits::at_solution},
  {.cause = "it keeps one solution for each column of the first row: the search must go on after a success",
   .quits = Quits::below_first_row},
  {.cause = "it returns after a row's first safe column: the loop must go on to the others",
   .quits = Quits::after_safe_column},
  {.cause = "it leaves a row at its first attacked column: continue with the next one",
   .quits = Quits::at_attacked_column},

  // What is kept
  {.cause = "every entry is the same board: store a copy of it, since the search goes on to change it",
   .reports = Reports::one_board},
  {.cause = "each solution comes twice: the search runs twice, or adds mirror images though it tried the whole first row",
   .reports = Reports::twice},
  {.cause = "every solution comes several times: place the queens row by row, so that each is reached in one order only",
   .reports = Reports::in_every_order},
  {.cause = "only one solution of each class is there: rotations and mirror images count as well",
   .reports = Reports::first_of_class},
  {.cause = "the last queen is not printed: the loop that prints a board ends one short",
   .reports = Reports::without_last_queen},
  {.cause = kCountsNodes, .reports = Reports::nodes},
  {.cause = kCountsNodes, .reports = Reports::placements},
  {.cause = "what is found is lost: the count or the list is changed only in a copy", .reports = Reports::nothing},
};
// clang-format on

}  // namespace

std::span<const Mutation> mutations() { return kMutations; }

}  // namespace nqueens::detail::judge
