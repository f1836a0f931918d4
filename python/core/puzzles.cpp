#include "nqueens/puzzles.hpp"

#include <pybind11/stl.h>

#include <optional>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include "bindings.hpp"
#include "convert.hpp"
#include "long_call.hpp"
#include "nqueens/variants/text.hpp"

namespace nqueens::python {
namespace {

using variants::Problem;

std::vector<Problem> puzzles_in(const std::string& text, std::optional<int> stars,
                                bool keeps_marks) {
  return call_without_gil([&] {
    std::istringstream input(text);
    variants::ProblemReader reader(
        input, {}, {}, {.content = Content::regions, .stars = stars, .keeps_marks = keeps_marks});
    std::vector<Problem> read_so_far;
    while (auto read = reader.next()) read_so_far.push_back(std::move(read->problem));
    return read_so_far;
  });
}

/// As the fields of Hints in _puzzles.py.
py::tuple hints_on(const Problem& puzzle, std::uint64_t limit, const LongCall& call) {
  const puzzles::Hints hints =
      call.run(puzzles::HintOptions{.limit = limit, .coordinates = Coordinates::from_zero},
               [&](const auto& options) { return puzzles::hints_for(puzzle, options); });
  if (hints.stopped_by == StoppedBy::time) give_up(hints.stopped_by);
  py::list steps;
  for (const puzzles::Step& step : hints.steps) {
    steps.append(py::make_tuple(name(step.rule), step.reason, pair_or_none(step.place),
                                to_pairs(step.exclude), to_pairs(step.blocks)));
  }
  return py::make_tuple(steps, name(hints.ending), hints.message, pair_or_none(hints.mistake),
                        hints.difficulty ? std::optional(name(*hints.difficulty)) : std::nullopt,
                        to_svg(puzzle, hints));
}

std::string book_of(const std::vector<Problem>& pages, const LongCall& call) {
  const puzzles::Book book = call.run(puzzles::HintOptions{}, [&](const auto& options) {
    return puzzles::make_book(pages, options.control);
  });
  if (!book.complete) give_up(book.stopped_by);
  return book.html;
}

/// A generator of the library, with its options as arguments.
template <auto kGenerate, class... Arguments>
Problem generated(Arguments... arguments, std::uint64_t seed, std::uint64_t series,
                  const LongCall& call) {
  puzzles::GenerateResult result =
      call.run(puzzles::GenerateOptions{.seed = seed, .series = series},
               [&](const auto& options) { return kGenerate(arguments..., options); });
  if (!result.puzzle) give_up(result.stopped_by);
  return std::move(*result.puzzle);
}

puzzles::GenerateResult regions_of_level(int size, const std::optional<std::string>& level,
                                         int stars, puzzles::GenerateOptions options) {
  options.stars = stars;
  return generate_regions(
      size, level ? std::optional(puzzles::difficulty_named(*level)) : std::nullopt, options);
}

}  // namespace

void bind_puzzles(py::module_& module) {
  module.def("read_regions", &puzzles_in);
  module.def("hints", &hints_on);
  module.def("generate_regions",
             &generated<regions_of_level, int, const std::optional<std::string>&, int>);
  module.def("book", &book_of);
  module.def("generate_clues", &generated<puzzles::generate_clues, int>);
  module.def("generate_blocked", &generated<puzzles::generate_blocked, int, double>);
  module.def("generate_queens", &generated<puzzles::generate_queens, int, int>);
}

}  // namespace nqueens::python
