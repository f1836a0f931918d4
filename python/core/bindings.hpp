#pragma once

#include <pybind11/pybind11.h>

namespace nqueens::python {

void bind_errors();
void bind_boards(pybind11::module_& module);
void bind_searches(pybind11::module_& module);
void bind_solutions(pybind11::module_& module);
void bind_permutations(pybind11::module_& module);

}  // namespace nqueens::python
