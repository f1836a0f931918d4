#include "nqueens/info.hpp"

#include <fmt/core.h>

#include "cli/json.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"

namespace nqueens::cli {
namespace {

ExitCode run(const Arguments& arguments) {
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

const CommandEntry kEntry(200, {.name = "info",
                                .summary = "Show the version, and what this machine offers",
                                .options = {{kJson}},
                                .examples = {"nqueens info"},
                                .run = run});

}  // namespace
}  // namespace nqueens::cli
