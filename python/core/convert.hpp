#pragma once

#include <pybind11/pybind11.h>

#include <cstddef>
#include <optional>
#include <string_view>

#include "nqueens/integer.hpp"
#include "nqueens/tuning.hpp"
#include "nqueens/variants/problem.hpp"

namespace nqueens::python {

namespace py = pybind11;

/// Raises whatever a pending signal's handler raises, such as KeyboardInterrupt.
void check_signals();

py::int_ to_int(const Integer& number);
py::object to_int_or_none(const std::optional<Integer>& number);
Integer to_integer(const py::int_& number);

/// Raises TypeError for what is no integer, and ValueError for one that no board holds.
int to_coordinate(py::handle number);
/// With `has_empty_rows`, None or -1 stands for one.
Placement to_placement(const py::iterable& columns, bool has_empty_rows = false);

py::object pair_or_none(std::optional<Square> square);

/// In these two, an empty row is None.
py::tuple to_tuple(PlacementView placement);
/// The placements that lie end to end in `columns`.
py::list to_tuples(PlacementView columns, std::size_t size);

py::tuple to_pairs(const std::vector<Square>& squares);

/// From the keywords of _solve.py's Tuning.
Tuning to_tuning(const py::dict& keywords);

}  // namespace nqueens::python
