#include "cli/commands/compare/rows.hpp"

#include <fmt/format.h>

#include "common/case_report.hpp"

namespace nqueens::cli {
namespace {

constexpr std::string_view kTableRow = "{:>2}  {:<16} {:>12} {:>12} {:>7} {:>13} {:>9} {:>7}";
constexpr std::string_view kCsvRow = "{},{},{},{},{},{},{},{},{}";

std::string_view status(const ComparedRun& run) {
  if (run.skipped) return "skipped";
  return run.result.complete ? "done" : "timed out";
}

/// The effort of a run that did not finish says nothing about the size, so it is left out.
std::string effort(const ComparedRun& run, const std::optional<Integer>& amount, const char* none) {
  return run.result.complete && amount ? amount->get_str() : none;
}

std::string table_growth(std::optional<double> factor) {
  return factor ? fmt::format("x{:.2f}", *factor) : "-";
}

std::string csv_growth(std::optional<double> factor) {
  return factor ? fmt::format("{:.3f}", *factor) : "";
}

std::string short_time(double seconds) {
  if (seconds < 1e-3) return fmt::format("{:.1f} us", seconds * 1e6);
  return seconds < 1 ? fmt::format("{:.1f} ms", seconds * 1e3) : fmt::format("{:.2f} s", seconds);
}

}  // namespace

std::string table_header() {
  return fmt::format(kTableRow, "n", "algorithm", "count", "nodes", "growth", "attack tests",
                     "time", "growth");
}

std::string table_row(const ComparedRun& run) {
  const CountResult& result = run.result;
  return fmt::format(kTableRow, run.size, name(result.algorithm),
                     result.complete ? result.count.get_str() : std::string(status(run)),
                     effort(run, result.nodes, "-"), table_growth(run.node_growth),
                     effort(run, result.attack_tests, "-"),
                     run.skipped ? "-" : short_time(run.seconds), table_growth(run.time_growth));
}

std::string csv_header() {
  return fmt::format(kCsvRow, "n", "algorithm", "count", "nodes", "attack_tests", "seconds",
                     "node_growth", "time_growth", "status");
}

std::string csv_row(const ComparedRun& run) {
  const CountResult& result = run.result;
  return fmt::format(kCsvRow, run.size, name(result.algorithm), effort(run, result.count, ""),
                     effort(run, result.nodes, ""), effort(run, result.attack_tests, ""),
                     result.complete ? fmt::format("{:.9f}", run.seconds) : "",
                     csv_growth(run.node_growth), csv_growth(run.time_growth), status(run));
}

std::string json_row(const ComparedRun& run) {
  JsonFields fields = count_fields(variants::Problem(run.size), run.result, run.seconds);
  if (run.node_growth) fields.emplace_back("node_growth", *run.node_growth);
  if (run.time_growth) fields.emplace_back("time_growth", *run.time_growth);
  if (run.skipped) fields.emplace_back("skipped", true);
  return json_object(fields);
}

}  // namespace nqueens::cli
