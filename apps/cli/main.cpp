#include <unistd.h>

#include "cli/parser.hpp"
#include "cli/program.hpp"

int main(int argc, char** argv) {
  using namespace nqueens::cli;
  return run_program([&] {
    std::vector<std::string> words(argv + 1, argv + argc);
    if (words.empty() && isatty(STDIN_FILENO) != 0) words = {"--help"};
    std::vector<Command> all;
    for (const auto& entry : commands()) all.push_back(entry.second);
    const auto invocation = parse_command_line(all, words);
    return invocation ? invocation->command.run(invocation->arguments) : ExitCode::done;
  });
}
