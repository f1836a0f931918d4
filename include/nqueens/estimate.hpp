#pragma once

#include <cstdint>
#include <optional>

#include "nqueens/board.hpp"
#include "nqueens/control.hpp"

namespace nqueens {

struct EstimateOptions {
  /// The standard error of ln(count) to reach; 0.01 is about 1%. Without one, the work is bounded
  /// to what takes seconds.
  std::optional<double> error{};
  /// A seed gives the same result on any number of threads, with one build on one kind of CPU.
  std::uint64_t seed = 0;
  Control control{};
};

struct Estimate {
  double ln_count = 0;  ///< the natural logarithm, since counts soon outgrow a double
  double ln_std_error = 0;
  bool exact = false;     ///< so few rows were open that every solution was counted
  bool reliable = false;  ///< false if too few roots back the error for it to be trusted

  /// The ends of the 95% interval.
  double ln_low() const { return ln_count - 1.96 * ln_std_error; }
  double ln_high() const { return ln_count + 1.96 * ln_std_error; }
};

struct EstimateResult {
  /// Empty if no solution was met, which does not prove that there is none.
  std::optional<Estimate> estimate{};
  bool complete = false;    ///< false if there is no estimate, or if the control ended the work
  std::uint64_t roots = 0;  ///< the independent runs that were averaged
};

/// Estimates the number of solutions by random trials. Throws Error for a size past 20,000, or past
/// 2,000 with blocked squares, and for an error that is not above 0.
EstimateResult estimate(const Board& board, const EstimateOptions& options = {});

}  // namespace nqueens
