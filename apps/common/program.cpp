#include "common/program.hpp"

#include <gmp.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <new>

#include "common/advice.hpp"
#include "common/interrupt.hpp"
#include "common/options.hpp"
#include "common/output.hpp"
#include "common/parser.hpp"
#include "nqueens/error.hpp"

namespace nqueens::cli {
namespace {

ExitCode report_errors(const std::function<ExitCode()>& step) {
  try {
    return step();
  } catch (const ClosedPipe&) {
    return ExitCode::done;
  } catch (const Error& error) {
    print_message(with_advice(error.what(), error.remedies(), words_for));
    return error.cause() == Error::Cause::input ? ExitCode::bad_input : ExitCode::system_failure;
  } catch (const std::bad_alloc&) {
    print_message("out of memory");
  } catch (const std::exception& error) {
    print_message(error.what());
  }
  return ExitCode::system_failure;
}

/// GMP cannot go on after a failed allocation, nor be left by an exception, and its own answer is
/// to abort. Earlier cases' results have been flushed by then.
void* unless_out_of_memory(void* memory) {
  if (memory != nullptr) return memory;
  std::fputs("nqueens: out of memory\n", stderr);
  std::_Exit(static_cast<int>(ExitCode::system_failure));
}

void watch_gmp_memory() {
  mp_set_memory_functions(
      [](std::size_t bytes) { return unless_out_of_memory(std::malloc(bytes)); },
      [](void* memory, std::size_t /*old_bytes*/, std::size_t bytes) {
        return unless_out_of_memory(std::realloc(memory, bytes));
      },
      nullptr);
}

}  // namespace

int run_program(const std::function<ExitCode()>& body) {
  watch_gmp_memory();
  const ExitCode result = report_errors([&] {
    watch_for_interrupts();
    return body();
  });
  const ExitCode flushed = report_errors([] {
    output().end();
    return interrupt_token().stop_requested() ? ExitCode::interrupted : ExitCode::done;
  });
  return static_cast<int>(std::max(result, flushed));
}

ExitCode run_command(const std::vector<CommandGroup>& groups, std::vector<std::string> words) {
  const auto invocation = parse_command_line(groups, std::move(words));
  if (!invocation) return ExitCode::done;
  const Arguments& arguments = invocation->arguments;
  if (arguments.text({"--format"}) == "svg" && !arguments.has(kJson)) output().gather_pictures();
  return invocation->command.run(arguments);
}

}  // namespace nqueens::cli
