#include "cli/count_report.hpp"

#include "cli/interrupt.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"

namespace nqueens::cli {

JsonFields count_fields(int size, const CountResult& result, double seconds) {
  JsonFields fields = {{"n", size},
                       {"count", result.complete ? JsonValue(result.count.get_str()) : nullptr},
                       {"complete", result.complete},
                       {"algorithm", std::string(name(result.algorithm))}};
  if (result.nodes) fields.emplace_back("nodes", result.nodes->get_str());
  if (result.attack_tests) fields.emplace_back("attack_tests", result.attack_tests->get_str());
  fields.emplace_back("seconds", seconds);
  return fields;
}

ExitCode print_count(const Arguments& arguments, int size, const CountResult& result,
                     double seconds) {
  if (!result.complete && interrupt_token().stop_requested()) return ExitCode::interrupted;
  if (arguments.has(kJson)) {
    output().line(json_object(count_fields(size, result, seconds)));
  } else {
    output().line(result.complete ? result.count.get_str() : "unknown");
  }
  return result.complete ? ExitCode::done : ExitCode::incomplete;
}

}  // namespace nqueens::cli
