#include <cstdint>

#include "cli/commands.hpp"
#include "common/input.hpp"
#include "common/program.hpp"
#include "system.hpp"

// Highway 1.0's shared library calibrates a benchmarking timer as it loads, which takes longer than
// most commands do. This program never uses that timer, and its definition is found first.
namespace hwy::platform {
std::uint64_t TimerResolution() { return 1; }
}  // namespace hwy::platform

int main(int argc, char** argv) {
  using namespace nqueens::cli;
  return run_program([&] {
    std::vector<std::string> words = nqueens::system::arguments(argc, argv);
    if (words.empty() && Input("-").is_terminal()) words = {"--help"};
    return run_command(command_groups(), words);
  });
}
