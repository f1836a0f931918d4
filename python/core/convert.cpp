#include "convert.hpp"

#include <string>

#include "nqueens/error.hpp"

namespace nqueens::python {
namespace {

// Python limits the length of a decimal conversion, but not of a hexadecimal one.
constexpr int kHexadecimal = 16;
constexpr std::size_t kColumnsBetweenSignalChecks = 1 << 16;

template <class Object>
Object owned(PyObject* object) {
  if (object == nullptr) throw py::error_already_set();
  return py::reinterpret_steal<Object>(object);
}

}  // namespace

void check_signals() {
  if (PyErr_CheckSignals() != 0) throw py::error_already_set();
}

py::int_ to_int(const Integer& number) {
  return owned<py::int_>(
      PyLong_FromString(number.get_str(kHexadecimal).c_str(), nullptr, kHexadecimal));
}

py::object to_int_or_none(const std::optional<Integer>& number) {
  return number ? py::object(to_int(*number)) : py::none();
}

Integer to_integer(const py::int_& number) {
  return Integer(std::string(owned<py::str>(PyNumber_ToBase(number.ptr(), kHexadecimal))), 0);
}

int to_coordinate(py::handle number) {
  const Py_ssize_t value = PyNumber_AsSsize_t(number.ptr(), PyExc_ValueError);
  if (value == -1 && PyErr_Occurred() != nullptr) throw py::error_already_set();
  if (value < 0 || value >= Board::max_size) {
    throw py::value_error(std::to_string(value) + " is off the board; the first line is 0");
  }
  return static_cast<int>(value);
}

Placement to_placement(const py::iterable& columns, bool has_empty_rows) {
  Placement placement;
  for (const py::handle column : columns) {
    const bool is_empty =
        has_empty_rows && (column.is_none() || column.equal(py::int_(variants::no_queen)));
    placement.push_back(is_empty ? variants::no_queen : to_coordinate(column));
    if (placement.size() % kColumnsBetweenSignalChecks == 0) check_signals();
  }
  return placement;
}

py::object pair_or_none(std::optional<Square> square) {
  return square ? py::object(py::make_tuple(square->row, square->column)) : py::none();
}

py::tuple to_tuple(PlacementView placement) {
  auto columns = owned<py::tuple>(PyTuple_New(std::ssize(placement)));
  // Integers form no cycle, and a signal's handler must not find the tuple half filled.
  if (!placement.empty()) PyObject_GC_UnTrack(columns.ptr());
  for (std::size_t row = 0; row < placement.size(); ++row) {
    PyObject* const column =
        placement[row] == variants::no_queen ? Py_NewRef(Py_None) : PyLong_FromLong(placement[row]);
    PyTuple_SET_ITEM(columns.ptr(), row, owned<py::object>(column).release().ptr());
    if ((row + 1) % kColumnsBetweenSignalChecks == 0) check_signals();
  }
  return columns;
}

py::list to_tuples(PlacementView columns, std::size_t size) {
  py::list placements;
  for (std::size_t first = 0; first < columns.size(); first += size) {
    placements.append(to_tuple(columns.subspan(first, size)));
    if ((first + size) % kColumnsBetweenSignalChecks < size) check_signals();
  }
  return placements;
}

py::tuple to_pairs(const std::vector<Square>& squares) {
  py::list pairs;
  for (const Square square : squares) {
    pairs.append(py::make_tuple(square.row, square.column));
    check_signals();
  }
  return {std::move(pairs)};
}

Tuning to_tuning(const py::dict& keywords) {
  const auto take = [&]<class Value>(std::optional<Value>& value, const char* name) {
    if (keywords.contains(name)) value = keywords[name].cast<Value>();
  };
  Tuning tuning;
  take(tuning.random_rows, "random_rows");
  take(tuning.sideways, "sideways");
  take(tuning.max_steps, "max_steps");
  take(tuning.temperature, "temperature");
  take(tuning.cooling, "cooling");
  take(tuning.population, "population");
  take(tuning.mutation, "mutation");
  return tuning;
}

}  // namespace nqueens::python
