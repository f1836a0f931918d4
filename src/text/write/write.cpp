#include "nqueens/write.hpp"

#include <fmt/format.h>

#include <array>

#include "model/limits.hpp"
#include "nqueens/error.hpp"
#include "support/names.hpp"
#include "text/write/board_writer.hpp"

namespace nqueens {
namespace {

constexpr std::array<std::string_view, 14> kFormatNames = {
    "vector", "grid", "squares", "fen",      "json",   "svg",  "matrix",
    "pairs",  "rows", "param",   "minizinc", "dimacs", "link", "sbn"};

}  // namespace

std::span<const std::string_view> format_names() { return kFormatNames; }

std::string_view name(Format format) { return kFormatNames.at(static_cast<std::size_t>(format)); }

Format format_named(std::string_view name) {
  return detail::value_named<Format>(name, kFormatNames, "format");
}

void check_limits(const Extent& problem, const WriteOptions& options) {
  using enum Format;
  const Format format = options.format;
  if (options.base != 0 && options.base != 1) throw Error("the base is 0 or 1");
  if (problem.variant && format == param) {
    throw Error(fmt::format("format param cannot state a problem with {}; use minizinc or dimacs",
                            variant_of(*problem.variant)));
  }
  if (problem.variant && problem.variant->rules().stars > 1 && format == vector)
    throw Error("a vector cannot show several stars in a row; use grid");
  const auto check = [&](std::uint64_t limit, std::string_view rest) {
    if (problem.size > limit)
      detail::check_size(problem, limit, fmt::format("format {}{}", name(format), rest));
  };
  // A picture grows as the square of the size, and the clauses as its cube.
  if (format == grid || format == matrix || format == rows) check(10'000, "; use vector");
  if (format == svg) check(1'000, "; use vector");
  if (problem.variant && format > param) check(200, " with " + variant_of(*problem.variant));
  if (format == dimacs) check(200, "; use minizinc");
}

std::string to_text(PlacementView placement, const WriteOptions& options) {
  check_limits(placement.size(), options);
  return to_text(Board::from_placement(placement), options);
}

std::string to_text(const variants::Problem& problem, const WriteOptions& options) {
  check_limits(problem, options);
  return detail::text::write_board(problem, options);
}

}  // namespace nqueens
