#include "nqueens/puzzles/book.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "nqueens/error.hpp"
#include "support/monitor.hpp"
#include "tasks/puzzle/solvability.hpp"
#include "text/draw/svg.hpp"

namespace nqueens::puzzles {
namespace {

using variants::Problem;

// A page's content is 176 mm wide and at most 245 mm high, which fits both A4 and Letter.
constexpr std::string_view kBookStart = R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=700">
<title>Puzzles</title>
<style>
@page { margin: 14mm; }
body { width: 176mm; margin: auto; font: 10pt/1.3 sans-serif; color: #000; background: #fff; }
section { display: grid; gap: 6mm 8mm; }
section + section { break-before: page; }
header { grid-column: 1 / -1; }
h1 { margin: 0 0 2mm; font-size: 16pt; }
p, figure { margin: 0; break-inside: avoid; }
figcaption { margin-bottom: 1.5mm; }
svg[role] { display: block; width: 100%; height: auto; }
@media screen { section { margin: 14mm 0; } }
</style>
)";

/// The figures of one part of the book, `across` to a line and `on_page` to a page.
std::string pages_of(const std::vector<std::string>& figures, std::size_t across,
                     std::size_t on_page, std::string_view title, std::string_view text) {
  std::string html;
  for (std::size_t i = 0; i < figures.size(); ++i) {
    if (i % on_page == 0) {
      html += fmt::format(
          "<section style=\"grid-template-columns: repeat({}, "
          "1fr)\">\n<header><h1>{}</h1><p>{}</p></header>\n",
          across, title, text);
    }
    html +=
        figures[i] + (i % on_page + 1 == on_page || i + 1 == figures.size() ? "</section>\n" : "");
  }
  return html;
}

std::string figure_of(std::size_t number, std::string_view caption, const Problem& puzzle,
                      PlacementView solution) {
  using namespace detail::text;
  const int size = puzzle.shape().rows;
  return fmt::format("<figure><figcaption><b>{}.</b> {}</figcaption>{}</figure>\n", number, caption,
                     document(puzzle, size, size,
                              squares_of(puzzle, Medium::paper) + queens_of(puzzle, solution)));
}

std::string_view rules_of(const Problem& puzzle) {
  if (!puzzle.rules().regions) {
    return puzzle.classic() != nullptr
               ? "Put one queen in each row and column. No two may share a diagonal, and none may "
                 "stand on a gray square. "
               : "Put one amazon in each row and column. No two may share a diagonal or be a "
                 "knight's move apart. ";
  }
  return puzzle.rules().stars > 1
             ? "Put the given number of stars in each row, column and region. No two may touch, "
               "not "
               "even at a corner. "
             : "Put one queen in each row, column and region. No two may touch, not even at a "
               "corner. ";
}

std::string caption_of(const Problem& puzzle, const Hints& hints) {
  const int stars = puzzle.rules().stars;
  return (stars > 1 ? fmt::format("{} stars, ", stars) : "") +
         std::string(hints.difficulty                  ? name(*hints.difficulty)
                     : hints.ending == Ending::several ? "several solutions"
                                                       : "very hard");
}

std::string html_of(std::span<const Problem> puzzles, detail::Monitor& monitor) {
  const Control control = monitor.quiet_control();
  std::vector<std::string> questions;
  std::vector<std::string> answers;
  std::string rules;
  int largest = 0;
  for (const Problem& puzzle : puzzles) {
    const std::size_t number = questions.size() + 1;
    const Hints hints = hints_for(puzzle, {.control = control});
    if (!hints.complete) throw detail::Stopped();
    const auto solution = detail::puzzle::any_solution(puzzle, control);
    if (!solution) throw Error(fmt::format("puzzle {} of the book has no solution", number));
    questions.push_back(figure_of(number, caption_of(puzzle, hints), puzzle, {}));
    answers.push_back(figure_of(number, "", puzzle, *solution));
    if (rules.find(rules_of(puzzle)) == std::string::npos) rules += rules_of(puzzle);
    largest = std::max(largest, puzzle.shape().rows);
    monitor.report(static_cast<double>(number) / static_cast<double>(puzzles.size()));
  }
  // A square to write in should be 7 mm wide.
  const bool are_small = largest <= 12;
  return std::string(kBookStart) +
         pages_of(questions, are_small ? 2 : 1, are_small ? 4 : 1, "Puzzles", rules) +
         pages_of(answers, are_small ? 4 : 2, are_small ? 16 : 4, "Answers", "") + "</html>";
}

}  // namespace

void check_book_holds(std::uint64_t puzzles) {
  if (puzzles > 1000) throw Error("a book holds at most 1000 puzzles");
}

Book make_book(std::span<const Problem> puzzles, const Control& control) {
  check_book_holds(puzzles.size());
  detail::Monitor monitor(control);
  const auto html = detail::unless_stopped([&] { return html_of(puzzles, monitor); });
  if (!html) monitor.should_stop();  // it was a search on the side that met the reason
  return monitor.conclude(Book{html.value_or("")}, html.has_value());
}

}  // namespace nqueens::puzzles
