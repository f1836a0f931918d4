#pragma once

#include <cstdint>

#include "nqueens/board.hpp"
#include "nqueens/count.hpp"
#include "nqueens/estimate.hpp"
#include "nqueens/list.hpp"
#include "nqueens/sample.hpp"
#include "nqueens/solve.hpp"
#include "nqueens/trace.hpp"
#include "nqueens/verify_all.hpp"
#include "nqueens/write.hpp"

namespace nqueens {

/// As much of a board as the limits depend on. A size alone, however large, is an empty board.
struct Extent {
  Extent(std::uint64_t size) : size(size) {}
  Extent(const Board& board)
      : size(board.size()), queens(board.queens().size()), blocked(board.blocked().size()) {}

  bool is_empty() const { return queens == 0 && blocked == 0; }

  std::uint64_t size;
  std::uint64_t queens = 0;
  std::uint64_t blocked = 0;
};

/// Throws the Error with which the call that takes these options would refuse such a board, and
/// does no work. So a program can check all of its cases before it starts on the first.
void check_limits(Extent board, const CountOptions& options);
void check_limits(Extent board, const ListOptions& options);
void check_limits(Extent board, const SolveOptions& options);
void check_limits(Extent board, const EstimateOptions& options);
void check_limits(Extent board, const SampleOptions& options);
void check_limits(Extent board, const TraceOptions& options);
void check_limits(Extent board, const VerifyAllOptions& options);
void check_limits(Extent board, const WriteOptions& options);

/// The algorithm that solve() runs on such a board. Where that is Algorithm::construct, construct()
/// gives the same solution without holding it. Throws Error for options that cannot apply.
Algorithm algorithm_for(Extent board, const SolveOptions& options);

}  // namespace nqueens
