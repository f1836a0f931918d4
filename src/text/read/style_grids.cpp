#include <fmt/format.h>

#include "text/read/style.hpp"

namespace nqueens::detail::text {

Style::Drawing Style::take_drawing(const Proposal& proposal) {
  const bool are_labels = proposal.form == Form::regions;
  TextRow row = take_();
  const std::uint64_t first_line = row.place.line;
  const int cells = row.width();
  const auto data = [&] { return Cells(row.cells).subspan(proposal.first, proposal.width); };
  const auto error = [&](const std::string& cause, int remedies = 0) {
    if (!setting_.is_rectangle())
      return row.place.error(cause, std::vector(remedies, Remedy::give_shape));
    return row.place.error(cause + "; size " + name(*setting_.shape) + " was given");
  };
  if (setting_.is_rectangle() && proposal.width != setting_.shape->columns) {
    throw error(fmt::format("this row has {} cells", proposal.width));
  }
  Drawing drawing{data()[0]};  // or the next, if that is commoner
  if (count(data(), data()[0]) * 2 < proposal.width) drawing.background = data()[1];
  Gap widest_gap = Gap::blank_line;
  for (int at = 0; at < proposal.height;) {
    int column = 0;
    for (const CellCode cell : data()) {
      if (cell != drawing.background) drawing.marks.push_back({{at, column}, cell});
      ++column;
    }
    for (bool is_rule = ++at < proposal.height; is_rule;) {
      const TextRow& next = rows_[0];
      const bool is_text =
          next.kind != Kind::cells && next.kind != Kind::rule &&
          (next.cells.empty() || !(are_labels || (next.is_compact && next.width() == cells)));
      // Boards that stand side by side have some rows on one line, and others not.
      const bool is_beside =
          at > 1 && next.depth == 0 && (next.gap == Gap::touching) != (row.gap == Gap::touching);
      if (next.gap > widest_gap || is_text || is_beside) {
        const std::string cause = fmt::format("the grid from line {} ends after {} of the {} rows",
                                              first_line, at, proposal.height);
        const bool is_short = setting_.has_fitted && !is_beside && at + 1 == proposal.height;
        fault(error(cause, !setting_.shape && !are_labels), is_short);
      }
      if (!setting_.spans_blank_lines(cells, are_labels))
        widest_gap = std::clamp(next.gap, Gap::line, widest_gap);
      is_rule = next.kind == Kind::rule || (is_strokes(next, setting_) &&
                                            (!proposal.strokes_are_rows || next.width() != cells));
      TextRow taken = take_();
      if (!is_rule) row = std::move(taken);
    }
    if (row.width() != cells) {
      throw error(fmt::format("this row has {} {}, but the row on line {} has {}",
                              std::max(row.width() - cells + proposal.width, 0),
                              are_labels ? "labels" : "cells", first_line, proposal.width));
    }
  }
  return drawing;
}

/// In an answer, the queen is the one symbol that stands once, or once for each star, in the most
/// rows.
std::optional<CellCode> Style::queen_of(const Drawing& drawing, std::int64_t queens) {
  struct Tally {
    int row = -1;
    int in_row = 0;
    std::int64_t single_rows = 0;
    std::int64_t all = 0;
  };
  std::map<CellCode, Tally> tallies;
  for (const auto& [square, cell] : drawing.marks) {
    Tally& tally = tallies[cell];
    tally.in_row = std::exchange(tally.row, square.row) == square.row ? tally.in_row + 1 : 1;
    tally.single_rows += tally.in_row == 1 ? 1 : tally.in_row == setting_.stars + 1 ? -1 : 0;
    ++tally.all;
  }
  if (queen_ && (tallies.contains(*queen_) || drawing.background == queen_)) return queen_;
  std::optional<CellCode> best;
  std::int64_t most = queens / setting_.stars / 2;
  for (const auto& [cell, tally] : tallies) {
    if (tally.single_rows < most || tally.all > 2 * queens || setting_.symbols.is_named(cell))
      continue;
    best = tally.single_rows > most ? std::optional(cell) : std::nullopt;
    most = tally.single_rows;
  }
  if (best) queen_ = best;
  return best;
}

Sketch Style::take_grid(const Proposal& proposal) {
  const TextPlace place = rows_[0].place;
  const bool is_indented = rows_[0].text.starts_with(' ');
  const Drawing drawing = take_drawing(proposal);
  const Symbols& symbols = setting_.symbols;
  const int height = proposal.height;
  const int width = proposal.width;
  Sketch sketch{Notation::grid, {height, width}};
  std::map<CellCode, std::int64_t> counts = {
      {drawing.background, std::int64_t{height} * width - std::ssize(drawing.marks)}};
  for (const auto& mark : drawing.marks) ++counts[mark.second];
  const auto shows = [&](auto test) {
    return any_of(counts, [&](const auto& entry) { return test(entry.first); });
  };
  if (proposal.form == Form::regions && !setting_.is_answer()) {
    if (counts.contains(kBlank)) place.refuse("the puzzle has an empty cell");
    std::vector labels(height, std::vector(width, symbols.text(drawing.background)));
    for (const auto& [square, cell] : drawing.marks)
      labels[square.row][square.column] = symbols.text(cell);
    try {
      sketch.regions.emplace(labels);
      return sketch;
    } catch (const Error& error) {
      throw place.error(error.what());
    }
  }

  const bool is_matrix = !shows([](CellCode cell) { return !is_bit(cell); });
  if (is_matrix) sketch.notation = Notation::matrix;
  const bool has_queens =
      shows([&](CellCode cell) { return symbols.meaning(cell) == Meaning::queen; });
  const bool may_infer = !has_queens && setting_.options.queen_symbols.empty();
  // In a narrow grid, a free square is as rare as a queen.
  std::optional<CellCode> queen;
  if (may_infer && setting_.is_answer()) {
    const bool has_few_symbols = counts.size() <= 4 || proposal.form == Form::regions;
    if (width > 2 + is_matrix && has_few_symbols)
      queen = queen_of(drawing, setting_.queens_for(sketch.shape));
    if (sketch.shape == 1 && !is_matrix && !is_open(drawing.background)) queen = drawing.background;
  }
  const bool numbers_queens = setting_.is_answer() && may_infer &&
                              !shows([](CellCode cell) { return cell < 0 && !is_open(cell); });
  const auto meaning_of = [&](CellCode cell) {
    const Meaning meaning = symbols.meaning(cell);
    if (symbols.is_named(cell)) return meaning;
    if (queen) return cell == queen ? Meaning::queen : Meaning::free;
    if (is_matrix || (numbers_queens && drawing.background <= 0))
      return cell > 0 && may_infer ? Meaning::queen : Meaning::free;
    if (meaning != Meaning::unknown) return meaning;
    // Beside known queens, an answer's other symbols shade its squares.
    if (setting_.is_answer() && (has_queens || queen_) && counts[cell] >= width)
      return Meaning::free;
    place.refuse(quote(symbols.text(cell)) + " has no meaning in a grid", {Remedy::name_symbols});
  };
  const auto add = [&](Square square, Meaning meaning) {
    if (meaning != Meaning::free)
      (meaning == Meaning::queen ? sketch.queens : sketch.blocked).push_back(square);
  };
  const Meaning background = meaning_of(drawing.background);
  auto mark = drawing.marks.begin();
  for (std::int64_t i = 0; background != Meaning::free && i < std::int64_t{height} * width; ++i) {
    const Square square{static_cast<int>(i / width), static_cast<int>(i % width)};
    add(square, mark != drawing.marks.end() && mark->first == square ? meaning_of(mark++->second)
                                                                     : background);
  }
  for (; mark != drawing.marks.end(); ++mark) add(mark->first, meaning_of(mark->second));

  // Many programs print X for a queen, where it means a blocked square here.
  const auto is_x = [&](int cell) {
    return is_in_either_case(cell, 'x') && !symbols.is_named(cell);
  };
  bool is_unclear = may_infer && shows(is_x) && std::ssize(sketch.blocked) == height && width > 2;
  for (int row = 0; is_unclear && row < height; ++row) is_unclear = sketch.blocked[row].row == row;
  if (is_unclear) place.refuse("its X may be a queen or a blocked square", {Remedy::name_symbols});
  const auto queens = std::ssize(sketch.queens);
  if (setting_.is_answer() && !setting_.has_fitted && width > 2 &&
      (queens >= 2LL * setting_.stars * height || (queens == 0 && counts.size() > 1))) {
    place.refuse("no symbol of this grid stands about once in each row", {Remedy::name_symbols});
  }
  if (sketch.shape == 1 && setting_.is_answer() && rows_[0].gap == Gap::line &&
      rows_[0].width() == 1 && (is_indented || rows_[0].text.starts_with(' '))) {
    place.refuse("spaces do not show the squares of these rows; mark free ones with dots");
  }
  return sketch;
}

}  // namespace nqueens::detail::text
