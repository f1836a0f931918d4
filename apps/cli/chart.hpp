#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>

#include "nqueens/algorithm.hpp"

namespace nqueens::cli {

/// One measure of some algorithms, by the board's size.
struct ChartPanel {
  std::string_view title;
  std::string_view subtitle;
  /// If set, n^3 and n! are drawn too, times this.
  std::optional<double> reference_unit{};
  std::map<Algorithm, std::map<int, double>> values{};
};

/// An SVG picture of the panels side by side, on a log scale. It leaves out what is not above 0.
std::string chart_of(std::string_view title, std::span<const ChartPanel> panels);

}  // namespace nqueens::cli
