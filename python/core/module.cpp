// nqueens._core: the library's calls, one to one. The package in python/nqueens gives them their
// defaults, documentation and result types.

#include "bindings.hpp"

#include "nqueens/info.hpp"

PYBIND11_MODULE(_core, module) {
  using namespace nqueens::python;
  bind_errors();
  module.attr("version") = nqueens::version();
  bind_boards(module);
  bind_long_calls(module);
  bind_counts(module);
  bind_searches(module);
  bind_solutions(module);
  bind_puzzles(module);
  bind_teaching(module);
  bind_ranks(module);
  bind_permutations(module);
}
