#pragma once

#include <pybind11/pybind11.h>

#include <string>

#include "nqueens/error.hpp"

namespace nqueens::python {

/// With its remedies, in terms of the module's calls and keywords.
std::string message_of(const Error& error);

void bind_errors();
void bind_boards(pybind11::module_& module);
void bind_long_calls(pybind11::module_& module);
void bind_counts(pybind11::module_& module);
void bind_searches(pybind11::module_& module);
void bind_solutions(pybind11::module_& module);
void bind_puzzles(pybind11::module_& module);
void bind_teaching(pybind11::module_& module);
void bind_ranks(pybind11::module_& module);
void bind_permutations(pybind11::module_& module);

}  // namespace nqueens::python
