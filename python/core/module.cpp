// nqueens._core: the library's calls, one to one. The package in python/nqueens gives them their
// defaults, documentation and result types.

#include <exception>
#include <utility>

#include "bindings.hpp"
#include "nqueens/error.hpp"
#include "nqueens/info.hpp"

namespace {

void translate_error(std::exception_ptr thrown) {
  try {
    if (thrown) std::rethrow_exception(std::move(thrown));
  } catch (const nqueens::Error& error) {
    const bool bad_input = error.cause() == nqueens::Error::Cause::input;
    PyErr_SetString(bad_input ? PyExc_ValueError : PyExc_OSError, error.what());
  }
}

}  // namespace

PYBIND11_MODULE(_core, module) {
  using namespace nqueens::python;
  pybind11::register_local_exception_translator(translate_error);
  module.attr("version") = nqueens::info().version;
  bind_boards(module);
  bind_searches(module);
  bind_solution_stream(module);
  bind_permutations(module);
}
