// The baseline for anyone without other programs to compare with: backtracking on three masks, on
// one thread and without symmetry. Usage: bench_plain_backtracker SIZE

#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include "backtrack/mask_node.hpp"

namespace {

std::uint64_t solutions_below(nqueens::detail::MaskNode node) {
  std::uint64_t solutions = node.open == 0 ? 1 : 0;
  for (std::uint32_t untried = node.safe(); untried != 0; untried &= untried - 1) {
    solutions += solutions_below(node.child(untried & -untried));
  }
  return solutions;
}

}  // namespace

int main(int argc, char** argv) {
  const int size = argc == 2 ? std::atoi(argv[1]) : 0;
  if (size < 1 || size > 31) return 2;
  std::printf("%llu\n",
              static_cast<unsigned long long>(solutions_below({.open = (1U << size) - 1})));
}
