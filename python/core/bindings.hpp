#pragma once

#include <pybind11/pybind11.h>

namespace nqueens::python {

void bind_boards(pybind11::module_& module);
void bind_searches(pybind11::module_& module);
void bind_solution_stream(pybind11::module_& module);
void bind_permutations(pybind11::module_& module);

}  // namespace nqueens::python
