#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "nqueens/control.hpp"
#include "nqueens/variants/problem.hpp"
#include "nqueens/verify.hpp"

// A puzzle is a variants::Problem, with regions or without. Its given queens and blocked squares
// are the player's queens and crosses. A line is a row, a column or a region.
namespace nqueens::puzzles {

/// The ways to deduce something, simplest first.
enum class Rule {
  last_square,    ///< a line has no room for its queens without some square
  empties_line,   ///< a queen on some squares would leave a line no room for its own
  confinement,    ///< lines have all their free squares in others, which need as many queens
  counting,       ///< the stars of a band of rows or columns, counted against regions and blocks
  contradiction,  ///< a queen on a square leads, by the rules above, to a dead end
};

/// By the hardest rule that is needed: one of the first two, one of the next two, or contradiction.
enum class Difficulty { easy, medium, hard };

/// One deduction, which holds for every solution. A queen that it places also rules out every
/// square that it attacks, and the rest of each line that it fills.
struct Step {
  Rule rule = Rule::last_square;
  std::string reason{};  ///< one sentence
  std::optional<Square> place{};
  std::vector<Square> exclude{};  ///< empty if it places a queen
  std::vector<Square> focus{};    ///< the squares of the lines that the reason is about
  std::vector<Square> blocks{};   ///< the top left square of each 2 x 2 block that it counts
};

enum class Ending {
  unfinished,  ///< at HintOptions::limit, or by the control
  solved,
  several,  ///< nothing more follows, and the puzzle has several solutions
  stuck,    ///< it has one solution, but these rules find nothing more
  mistake,  ///< a queen or a cross leaves no solution
  none,     ///< the puzzle has no solution even without them
};

/// The names that the command line uses, such as "last-square".
std::string_view name(Rule rule);
std::string_view name(Difficulty difficulty);
std::string_view name(Ending ending);
/// Throws Error for an unknown name.
Difficulty difficulty_named(std::string_view name);

struct HintOptions {
  std::uint64_t limit = UINT64_MAX;  ///< the most steps to give
  Coordinates coordinates = Coordinates::from_one;
  Control control{};
};

struct Hints {
  std::vector<Step> steps{};  ///< each proved from the puzzle and the steps before it
  Ending ending = Ending::unfinished;
  std::string message{};                   ///< the ending in a sentence; empty if unfinished
  std::optional<Square> mistake{};         ///< the queen or cross at fault
  std::optional<Difficulty> difficulty{};  ///< of the steps, if they solve the puzzle
  std::optional<StoppedBy> stopped_by{};   ///< empty unless it is unfinished
  bool complete = false;
};

/// The deductions that a person would make, each the simplest that is left. Throws Error past size
/// 32, and for any variant but regions and amazons.
Hints hints_for(const variants::Problem& puzzle, const HintOptions& options = {});

/// An SVG document of the puzzle with the first step, or else with the ending, in marks and words.
std::string to_svg(const variants::Problem& puzzle, const Hints& hints);

}  // namespace nqueens::puzzles
