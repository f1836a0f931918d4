#include "nqueens/info.hpp"

#include <fmt/format.h>

#include "cli/commands.hpp"
#include "common/json.hpp"
#include "common/options.hpp"
#include "common/output.hpp"

namespace nqueens::cli {
namespace {

ExitCode run_info(const Arguments& arguments) {
  const Info about = info();
  if (arguments.has(kJson)) {
    output().line(json_object({{"version", about.version},
                               {"vector_target", about.vector_target},
                               {"cores", about.cores},
                               {"gpus", about.gpus}}));
  } else {
    output().line(fmt::format("version: {}\nvector instructions: {}\ncores: {}", about.version,
                              about.vector_target, about.cores));
    if (about.gpus.empty()) output().line("GPUs: none");
    for (const std::string& gpu : about.gpus) output().line("GPU: " + gpu);
  }
  return ExitCode::done;
}

}  // namespace

Command info_command() {
  return {.name = "info",
          .summary = "Show the version, and what this machine offers",
          .options = {{{kJson}}},
          .examples = {"nqueens info"},
          .run = run_info};
}

}  // namespace nqueens::cli
