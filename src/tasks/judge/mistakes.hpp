#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "nqueens/board.hpp"
#include "support/monitor.hpp"
#include "support/random.hpp"

namespace nqueens::detail::judge {

/// Past this size the right search alone takes more nodes than a mutation may.
inline constexpr int kLargestMutated = 12;

/// The sum of this over a board's queens stands for the board.
inline std::uint64_t key_of(Square queen) {
  return Random::mix(static_cast<std::uint64_t>(queen.row + 1) << 32 |
                     static_cast<std::uint32_t>(queen.column));
}

/// As much of a program's output as tells its mistakes apart.
struct Symptoms {
  Board board;
  bool is_wrong = true;
  std::uint64_t number = 0;  ///< of the boards that it lists, or else its total
  /// If it lists any: the sum of Random::mix() of each different board's key, which no order
  /// changes.
  std::optional<std::uint64_t> fingerprint{};
  bool are_all_alike = false;
};

/// Finds the mutations that give all of a program's outputs.
class Diagnosis {
 public:
  void add(const Symptoms& output) { waiting_.push_back(output); }

  /// Their causes: one with its advice, or the names of several. None if no output is wrong.
  /// Throws Stopped if the monitor stops it.
  std::vector<std::string> likely_causes(Monitor& monitor);

 private:
  enum class Fit { unknown, fits, refuted };

  std::vector<Symptoms> waiting_;  // no mutation is run until some output is wrong
  std::vector<Fit> fits_;          // by mutation
  bool is_telling_ = false;
};

/// The lines that end a report, each after a line break.
std::string describe_causes(const std::vector<std::string>& causes);

}  // namespace nqueens::detail::judge
