#include <exception>
#include <string>
#include <utility>

#include "bindings.hpp"
#include "nqueens/error.hpp"

namespace nqueens::python {
namespace {

std::string_view words_for(Remedy remedy) {
  switch (remedy) {
    case Remedy::approximate:
      return "use estimate() for how many solutions, sample() for random ones, solve() for one";
    case Remedy::any_order:
      return "use solutions(any_order=True) for solutions in the quickest order";
    case Remedy::search:
      return "pass algorithm='search'";
    case Remedy::give_size:
      return "pass the board's size as size=";
    case Remedy::sized:
      return "pass sized=True if each board follows its size";
    case Remedy::base_zero:
      return "pass base=0 if it counts from 0";
    case Remedy::base_one:
      return "pass base=1 if it counts from 1";
    case Remedy::read_vectors:
      return "pass notation='vector' if each line is a board";
    case Remedy::read_pairs:
      return "pass notation='pairs' if each line is a square";
    case Remedy::name_symbols:
      return "give a grid's symbols their meaning with queen=, blocked= or free=";
    case Remedy::name_pairs:
      return "say what pairs stand for with pairs='queens' or pairs='blocked'";
    case Remedy::draw_blocked:
      return "draw blocked squares in a grid as #, or name their symbol with blocked=";
    case Remedy::require_list:
      return "pass require='list' to judge the boards without it";
    case Remedy::require_total:
      return "pass require='total' if it is the total";
    case Remedy::verify_all:
      return "verify_all() judges a total";
    case Remedy::give_shape:
      return "pass a rectangle's rows and columns as size=(4, 6)";
    case Remedy::give_stars:
      return "give the stars as stars=K";
    case Remedy::read_regions:
      return "use read_regions() if it is a region puzzle";
    case Remedy::recheck:
      return "merge() each file alone with recheck= to learn which";
  }
  return "";
}

}  // namespace

std::string message_of(const Error& error) {
  return with_advice(error.what(), error.remedies(), words_for);
}

namespace {

void translate_error(std::exception_ptr thrown) {
  try {
    if (thrown) std::rethrow_exception(std::move(thrown));
  } catch (const Error& error) {
    PyErr_SetString(error.cause() == Error::Cause::input ? PyExc_ValueError : PyExc_OSError,
                    message_of(error).c_str());
  }
}

}  // namespace

void bind_errors() { pybind11::register_local_exception_translator(translate_error); }

}  // namespace nqueens::python
