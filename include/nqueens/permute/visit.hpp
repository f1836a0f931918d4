#pragma once

namespace nqueens {

/// A prefix visitor's answer.
enum class Visit {
  proceed,
  skip,  ///< leave out every permutation that starts with this prefix
  stop,
};

}  // namespace nqueens
