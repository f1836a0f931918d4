// The engine of the web page: those of the command line's commands that the page uses.

#include "cli/commands.hpp"
#include "common/options.hpp"
#include "common/output.hpp"
#include "common/parser.hpp"
#include "common/program.hpp"
#include "system.hpp"

int main(int argc, char** argv) {
  using namespace nqueens::cli;
  return run_program([&] {
    const CommandGroup commands{
        "In the page",
        {count_command(), list_command(), solve_command(), verify_command(), convert_command(),
         hint_command(), generate_command(), estimate_command(), sample_command(), trials_command(),
         compare_command(), trace_command()}};
    const auto invocation = parse_command_line({commands}, nqueens::system::arguments(argc, argv));
    if (!invocation) return ExitCode::done;
    const Arguments& arguments = invocation->arguments;
    if (arguments.text({"--format"}) == "svg" && !arguments.has(kJson)) output().gather_pictures();
    return invocation->command.run(arguments);
  });
}
