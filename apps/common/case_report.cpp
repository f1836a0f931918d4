#include "common/case_report.hpp"

#include "common/case_control.hpp"
#include "common/options.hpp"
#include "common/output.hpp"
#include "nqueens/verify.hpp"

namespace nqueens::cli {

ExitCode exit_code_for(std::optional<StoppedBy> reason) {
  if (!reason) return ExitCode::done;
  return reason == StoppedBy::interrupt ? ExitCode::interrupted : ExitCode::incomplete;
}

std::string_view no_answer(std::optional<StoppedBy> reason) {
  return reason == StoppedBy::interrupt ? "" : "unknown";
}

void print_case(const Arguments& arguments, const JsonFields& fields, std::string_view line) {
  if (arguments.has(kJson)) {
    output().line(json_object(fields));
  } else if (!line.empty()) {
    output().line(line);
  }
}

void print_hint(const Arguments& arguments, std::string_view hint) {
  if (hint.empty() || !wants_hints(arguments)) return;
  output().flush();
  print_message(hint);
}

std::string explain_none(const Arguments& arguments, const variants::ReadProblem& read,
                         JsonFields& fields) {
  const auto reason =
      find_obstacle(read.problem, coordinates_of(read.notation, chosen_base(arguments)));
  if (reason) fields.emplace_back("reason", *reason);
  return reason.value_or("");
}

JsonFields problem_fields(const variants::Problem& problem, const JsonFields& more) {
  const auto [rows, columns] = problem.shape();
  const variants::Rules& rules = problem.rules();
  JsonFields fields = {{"n", rows}};
  if (rows != columns) fields.insert(fields.end(), {{"rows", rows}, {"columns", columns}});
  if (rules.place) fields.emplace_back("place", *rules.place);
  if (rules.stars > 1) fields.emplace_back("stars", rules.stars);
  if (rules.torus) fields.emplace_back("torus", true);
  if (rules.piece != variants::Piece::queen)
    fields.emplace_back("piece", std::string(name(rules.piece)));
  if (rules.symmetry != variants::Symmetry::none) {
    fields.emplace_back("symmetry", std::string(name(rules.symmetry)));
  }
  fields.insert(fields.end(), more.begin(), more.end());
  return fields;
}

JsonFields count_fields(const variants::Problem& problem, const CountResult& result,
                        double seconds) {
  JsonFields fields = {{"count", result.complete ? JsonValue(result.count.get_str()) : nullptr},
                       {"algorithm", std::string(name(result.algorithm))}};
  if (result.scheme) fields.emplace_back("scheme", *result.scheme);
  if (result.nodes) fields.emplace_back("nodes", result.nodes->get_str());
  if (result.attack_tests) fields.emplace_back("attack_tests", result.attack_tests->get_str());
  fields.emplace_back("seconds", seconds);
  fields = with_ending(std::move(fields), result.stopped_by);
  return problem_fields(problem, fields);
}

ExitCode print_count(const Arguments& arguments, const variants::Problem& problem,
                     const CountResult& result, double seconds, const std::string& label) {
  // A small count takes less time than its fields do.
  print_case(arguments,
             arguments.has(kJson) ? count_fields(problem, result, seconds) : JsonFields(),
             result.complete ? label + result.count.get_str() : no_answer(result.stopped_by));
  return exit_code_for(result.stopped_by);
}

}  // namespace nqueens::cli
