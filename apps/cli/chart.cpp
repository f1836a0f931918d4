#include "cli/chart.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <climits>
#include <cmath>
#include <map>
#include <vector>

namespace nqueens::cli {
namespace {

constexpr double kPanelWidth = 496;
constexpr double kHeight = 440;
constexpr double kLeft = 58, kRight = 356, kTop = 62, kBottom = 392;  // the plot within a panel
constexpr double kLabelHeight = 14;
constexpr int kMostTicks = 10;

/// No line is told by its color alone: each has its own marker, and its name at its end.
struct Style {
  std::string_view color;
  std::string_view marker;  // a path from the point; a line without one is dashed
};

// An algorithm's place in its enumeration picks one of each, and no two get the same pair.
constexpr std::array<std::string_view, 7> kColors = {"#c2362b", "#0b7a55", "#a1308f", "#a35a00",
                                                     "#4338ca", "#0b76a8", "#221f2b"};
constexpr std::array<std::string_view, 6> kMarkers = {"m0-4 4 7h-8z",      "m0-3a3 3 0 1 0 .01 0z",
                                                      "m0-4 4 4-4 4-4-4z", "m0 4 4-7h-8z",
                                                      "m-3-3h6v6h-6z",     "m-4-4 8 8m0-8-8 8"};
constexpr Style kReferenceStyle{"#676270", ""};

struct Line {
  std::string_view name;
  Style style;
  std::map<int, double> logs{};  // by size, to base 10
};

/// Maps sizes and logarithms to a panel's pixels.
struct Axes {
  int first_size = INT_MAX, last_size = 0;
  int lowest = INT_MAX, highest = INT_MIN;

  void include(int size, double log) {
    first_size = std::min(first_size, size);
    last_size = std::max(last_size, size);
    lowest = std::min(lowest, static_cast<int>(std::floor(log)));
    highest = std::max({highest, lowest + 1, static_cast<int>(std::ceil(log))});
  }
  double x(int size) const {
    return kLeft + (kRight - kLeft) * (size - first_size) / std::max(1, last_size - first_size);
  }
  double y(double log) const {
    return kBottom - (kBottom - kTop) * (log - lowest) / (highest - lowest);
  }
};

std::vector<Line> lines_of(const ChartPanel& panel) {
  std::vector<Line> lines = {{"n³", kReferenceStyle}, {"n!", kReferenceStyle}};
  for (const auto& [algorithm, values] : panel.values) {
    const auto place = static_cast<std::size_t>(algorithm);
    lines.push_back(
        {name(algorithm), {kColors[place % kColors.size()], kMarkers[place % kMarkers.size()]}});
    for (const auto& [size, value] : values) {
      if (size == 0 || value <= 0) continue;
      lines.back().logs[size] = std::log10(value);
      if (!panel.reference_unit) continue;
      lines[0].logs[size] = std::log10(*panel.reference_unit) + 3 * std::log10(size);
      lines[1].logs[size] =
          std::log10(*panel.reference_unit) + std::lgamma(size + 1) / std::log(10);
    }
  }
  std::erase_if(lines, [](const Line& line) { return line.logs.empty(); });
  return lines;
}

std::string grid(const Axes& axes) {
  std::string svg;
  const int powers_apart = 1 + (axes.highest - axes.lowest) / kMostTicks;
  for (int power = axes.lowest; power <= axes.highest; power += powers_apart) {
    svg += fmt::format(
        R"(<path d="M{0} {2:.1f}H{1}" stroke="#e6e1d5"/><text x="{0}" y="{2:.1f}" dx="-8" dy="4" )"
        R"(text-anchor="end">10<tspan dy="-5" font-size="9">{3}</tspan></text>)"
        "\n",
        kLeft, kRight, axes.y(power), power);
  }
  const int sizes_apart = 1 + (axes.last_size - axes.first_size) / kMostTicks;
  for (int size = axes.first_size; size <= axes.last_size; size += sizes_apart) {
    svg += fmt::format(R"(<text x="{:.1f}" y="{}" text-anchor="middle">{}</text>)", axes.x(size),
                       kBottom + 18, size);
  }
  return svg + fmt::format(R"(<text x="{}" y="{}" text-anchor="middle">board size n</text>)",
                           (kLeft + kRight) / 2, kBottom + 36);
}

std::string curve(const Line& line, const Axes& axes) {
  std::string points;
  std::string markers;
  for (const auto& [size, log] : line.logs) {
    const std::string point = fmt::format("{:.1f} {:.1f} ", axes.x(size), axes.y(log));
    points += point;
    markers += fmt::format("M{}{}", point, line.style.marker);
  }
  return fmt::format(
      R"(<g stroke="{0}" fill="{0}"><title>{1}</title><polyline points="{2}" fill="none" )"
      R"(stroke-width="1.5" stroke-dasharray="{3}"/><path d="{4}"/></g>)"
      "\n",
      line.style.color, line.name, points, line.style.marker.empty() ? "5 4" : "none", markers);
}

/// Each name stands in the margin, level with its line's end as far as the others allow.
std::string names(std::vector<Line> lines, const Axes& axes) {
  const auto end_of = [&](const Line& line) { return axes.y(line.logs.rbegin()->second); };
  std::stable_sort(lines.begin(), lines.end(),
                   [&](const Line& one, const Line& other) { return end_of(one) < end_of(other); });
  std::string svg;
  double y = 0;
  double lowest_allowed = kBottom - kLabelHeight * static_cast<double>(lines.size());
  for (const Line& line : lines) {
    lowest_allowed += kLabelHeight;
    y = std::min(lowest_allowed, std::max(y + kLabelHeight, end_of(line)));
    svg += fmt::format(R"(<g fill="{0}"><path d="M{1} {2:.1f}{3}" stroke="{0}"/>)"
                       R"(<text x="{1}" y="{2:.1f}" dx="9" dy="4">{4}</text></g>)"
                       "\n",
                       line.style.color, kRight + 14, y, line.style.marker, line.name);
  }
  return svg;
}

std::string plot(const std::vector<Line>& lines) {
  if (lines.empty()) {
    return fmt::format(R"(<text x="{}" y="{}">Nothing was measured.</text>)", kLeft, kTop + 20);
  }
  Axes axes;
  for (const Line& line : lines) {
    for (const auto& [size, log] : line.logs) axes.include(size, log);
  }
  std::string svg = grid(axes);
  for (const Line& line : lines) svg += curve(line, axes);
  return svg + names(lines, axes);
}

}  // namespace

std::string chart_of(std::string_view title, std::span<const ChartPanel> panels) {
  std::string content;
  double width = 0;
  for (const ChartPanel& panel : panels) {
    content += fmt::format(
        R"svg(<g transform="translate({})"><text x="24" y="28" font-size="16" font-weight="bold" )svg"
        R"(fill="#221f2b">{}</text><text x="24" y="45">{}</text>)"
        "\n{}</g>\n",
        width, panel.title, panel.subtitle, plot(lines_of(panel)));
    width += kPanelWidth;
  }
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" )"
      R"(font-family="sans-serif" font-size="12" fill="#676270" role="img">)"
      "\n<title>{2}</title>\n"
      R"(<rect width="100%" height="100%" rx="12" fill="#fffdf9"/>)"
      "\n{3}</svg>\n",
      width, kHeight, title, content);
}

}  // namespace nqueens::cli
