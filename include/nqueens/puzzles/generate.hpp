#pragma once

#include <cstdint>
#include <optional>

#include "nqueens/control.hpp"
#include "nqueens/puzzles/hints.hpp"
#include "nqueens/variants/problem.hpp"

// Each generator throws Error for a size past its limits, or that has no such puzzle.
namespace nqueens::puzzles {

struct GenerateOptions {
  std::uint64_t seed = 0;    ///< gives the same puzzle on every platform
  std::uint64_t series = 0;  ///< one seed has many independent puzzles
  Control control{};
  int stars = 1;  ///< in each line; for generate_regions() alone
};

struct GenerateResult {
  std::optional<variants::Problem> puzzle{};  ///< empty if it gave up or was stopped
  std::optional<StoppedBy> stopped_by{};
  bool complete = false;
  Placement solution{};  ///< this and the next, from generate_regions() alone
  std::optional<Difficulty> difficulty{};
};

/// A region puzzle with connected regions and exactly one solution, up to size 16. Below size 5 it
/// can only be easy. The default is medium where it can be. With K stars, the size is from 4K to 4K
/// + 7, and at most 25.
GenerateResult generate_regions(int size, std::optional<Difficulty> difficulty = {},
                                const GenerateOptions& options = {});

/// Given queens that have exactly one completion, and would have more without any one of them. Up
/// to size 200.
GenerateResult generate_clues(int size, const GenerateOptions& options = {});

/// A board with each square blocked by a chance from 0 to 1, up to size 5,000.
GenerateResult generate_blocked(int size, double chance, const GenerateOptions& options = {});

/// A board with this many queens, none attacking another, up to size 1,000,000. Each goes on a
/// random safe square. Where that keeps running out of squares, they are part of a random solution.
GenerateResult generate_queens(int size, int queens, const GenerateOptions& options = {});

}  // namespace nqueens::puzzles
