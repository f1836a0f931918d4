#include "tasks/puzzle/wording.hpp"

#include <fmt/format.h>

#include <cctype>
#include <set>

namespace nqueens::detail::puzzle {
namespace {

std::string joined(const std::vector<std::string>& items, std::string_view last_joint) {
  std::string text;
  for (std::size_t i = 0; i < items.size(); ++i) {
    text.append(i == 0 ? "" : i + 1 < items.size() ? ", " : last_joint).append(items[i]);
  }
  return text;
}

std::vector<Square> listed(const Patch& patch) {
  std::vector<Square> squares;
  patch.for_each([&](Square square) { squares.push_back(square); });
  return squares;
}

}  // namespace

Wording::Wording(const variants::Problem& puzzle, const Layout& layout, Coordinates coordinates)
    : puzzle_(puzzle),
      layout_(layout),
      names_(layout.size(), coordinates),
      piece_(piece_name(puzzle.rules())) {}

puzzles::Step Wording::step_of(const Deduction& deduction, const Sheet& sheet) const {
  std::string reason = reason_for(deduction, sheet) + '.';
  reason[0] = static_cast<char>(std::toupper(reason[0]));
  return {.rule = deduction.rule,
          .reason = reason,
          .place = deduction.place,
          .exclude = listed(deduction.exclude),
          .focus = listed(layout_.squares_on(deduction.about)),
          .blocks = deduction.blocks};
}

std::string Wording::reason_for(const Deduction& deduction, const Sheet& sheet) const {
  const std::vector<Square> excluded = listed(deduction.exclude);
  const std::string about = lines(deduction.about);
  if (deduction.rule == Rule::contradiction) {
    std::vector<std::string> consequences;
    consequences.reserve(deduction.chain.size());
    for (const Deduction& step : deduction.chain) consequences.push_back(consequence(step));
    return fmt::format("there is no {} at {}, since one would {}", piece_, squares(excluded, ""),
                       joined(consequences, ", and so "));
  }
  const bool is_last = need_of(sheet, deduction.about) == 1;
  if (deduction.rule == Rule::counting || (layout_.stars() > 1 && deduction.excludes_rivals) ||
      (!is_last && !deduction.excludes_rivals))
    return reason_by_count(deduction, sheet);
  if (deduction.place) {
    return fmt::format("{} has one free square left, so its {} is at {}", about,
                       layout_.stars() > 1 ? "last star" : "queen",
                       names_.square(*deduction.place));
  }
  if (!deduction.excludes_rivals) {
    return fmt::format("a {} at {} would leave {} without a free square", piece_,
                       squares(excluded, " or "), about);
  }
  return fmt::format(
      fmt::runtime(
          is_last ? "{0} has all its free squares in {1}, so no other square of {1} has a queen"
                  : "{} have all their free squares in {}, so no other square there has a queen"),
      about, lines(deduction.within));
}

std::string Wording::reason_by_count(const Deduction& deduction, const Sheet& sheet) const {
  const Demand demand(layout_, sheet, deduction.about, deduction.within);
  const auto is_one = [](LineGroup group) { return std::has_single_bit(group.lines); };
  const auto needs = [&](LineGroup group) {
    const int stars = need_of(sheet, group);
    const bool has_some = sheet.queens.meets(layout_.squares_on(group));
    return fmt::format("{} need{} {}{} star{}", lines(group), is_one(group) ? "s" : "", stars,
                       has_some ? " more" : "", stars == 1 ? "" : "s");
  };
  const auto blocks = std::ssize(deduction.blocks);
  const std::string in_blocks = fmt::format("the 2 x 2 block{} at {}", blocks > 1 ? "s" : "",
                                            squares(deduction.blocks, " and "));
  const std::string within = deduction.within.lines != 0 ? lines(deduction.within) : "";
  std::string text = needs(deduction.about);
  if (demand.squares.empty()) {
    return fmt::format("{}, all in {}, and {}, so no other free square there has one", text, within,
                       needs(deduction.within));
  }
  if (!within.empty()) {
    text += fmt::format(" and {}, which leaves at least {} for {} outside {}",
                        needs(deduction.within), demand.queens, lines(deduction.about), within);
  }
  if (deduction.excludes_rivals) {
    return fmt::format(
        "{}; the free squares there fit in {} and hold no more, so every star to come in {} is in "
        "{}",
        text, in_blocks, within, lines(deduction.about));
  }
  if (deduction.place && demand.size == demand.queens) {
    return fmt::format("{}; there {} left, so a star is at {}", text,
                       demand.queens == 1 ? "is only one free square"
                                          : fmt::format("are only {} free squares", demand.queens),
                       names_.square(*deduction.place));
  }
  if (blocks > 0)
    text += fmt::format("; {} hold{} at most {}", in_blocks, blocks > 1 ? "" : "s", blocks);
  if (deduction.place) {
    return fmt::format("{}, so the only other free square, {}, has a star", text,
                       names_.square(*deduction.place));
  }
  return fmt::format("{}, and a star at {} would rule out all the {}free squares there", text,
                     squares(listed(deduction.exclude), " or "),
                     blocks > 0 || deduction.exclude.meets(demand.squares) ? "other " : "");
}

std::string Wording::consequence(const Deduction& step) const {
  if (step.is_dead_end()) return dead_end(step);
  const std::string excluded = squares(listed(step.exclude), " and ");
  if (step.rule == Rule::contradiction)
    return fmt::format("rule out {} (which would in the end {})", excluded,
                       dead_end(step.chain.back()));
  if (step.excludes_rivals && step.rule != Rule::counting)
    return fmt::format("confine {} to {}", lines(step.about), lines(step.within));
  const std::string about =
      lines(step.about) + (step.within.lines != 0 ? " outside " + lines(step.within) : "");
  if (step.place) {
    return fmt::format("put {} of {} at {}", layout_.stars() > 1 ? "a star" : "the queen", about,
                       names_.square(*step.place));
  }
  return fmt::format("rule out {} for the sake of {}", excluded, about);
}

std::string Wording::dead_end(const Deduction& step) const {
  const std::string about = lines(step.about);
  if (step.rule == Rule::confinement && step.within.lines != 0)
    return fmt::format("squeeze {} into {}", about, lines(step.within));
  if (step.blocks.empty()) return fmt::format("leave {} without a free square", about);
  return fmt::format("leave {} room for only {} more star{}{}", about, step.blocks.size(),
                     step.blocks.size() > 1 ? "s" : "",
                     step.within.lines != 0 ? " outside " + lines(step.within) : "");
}

std::string Wording::squares(const std::vector<Square>& squares,
                             std::string_view conjunction) const {
  std::vector<std::string> names;
  names.reserve(squares.size());
  for (const Square square : squares) names.push_back(names_.square(square));
  return joined(names, conjunction);
}

std::string Wording::lines(LineGroup group) const {
  using enum RuleLine::Kind;
  const RuleLine::Kind kind = layout_.kind(group.family);
  const auto& regions = puzzle_.rules().regions;
  std::string noun;
  std::set<std::pair<std::size_t, std::string>> names;  // so that 9 comes before 10
  for_each_line(group.lines, [&](int line) {
    const std::string name = kind == row      ? names_.row(line)
                             : kind == column ? names_.column(line)
                                              : "region " + (regions ? regions->label(line) : "");
    noun = name.substr(0, name.find(' '));
    names.emplace(name.size(), name.substr(noun.size() + 1));
  });
  std::vector<std::string> in_order;
  in_order.reserve(names.size());
  for (const auto& [length, name] : names) in_order.push_back(name);
  return noun + (names.size() > 1 ? "s " : " ") + joined(in_order, " and ");
}

}  // namespace nqueens::detail::puzzle
