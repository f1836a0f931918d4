// The engine of the web page: those of the command line's commands that the page uses.

#include "cli/commands.hpp"
#include "common/program.hpp"
#include "system.hpp"

int main(int argc, char** argv) {
  using namespace nqueens::cli;
  return run_program([&] {
    const CommandGroup commands{
        "In the page",
        {count_command(), list_command(), solve_command(), verify_command(), convert_command(),
         hint_command(), generate_command(), estimate_command(), sample_command(), trials_command(),
         trace_command()}};
    return run_command({commands}, nqueens::system::arguments(argc, argv));
  });
}
