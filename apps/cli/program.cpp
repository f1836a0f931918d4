#include "cli/program.hpp"

#include <algorithm>
#include <csignal>
#include <new>

#include "cli/interrupt.hpp"
#include "cli/output.hpp"
#include "nqueens/error.hpp"

namespace nqueens::cli {
namespace {

ExitCode report_errors(const std::function<ExitCode()>& step) {
  try {
    return step();
  } catch (const ClosedPipe&) {
    return ExitCode::done;
  } catch (const Error& error) {
    print_message(error.what());
    return error.cause() == Error::Cause::input ? ExitCode::bad_input : ExitCode::system_failure;
  } catch (const std::bad_alloc&) {
    print_message("out of memory");
  } catch (const std::exception& error) {
    print_message(error.what());
  }
  return ExitCode::system_failure;
}

}  // namespace

int run_program(const std::function<ExitCode()>& body) {
  // Ignored, these two arrive as errors from write().
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  const ExitCode result = report_errors([&] {
    watch_for_interrupts();
    return body();
  });
  const ExitCode flushed = report_errors([] {
    output().flush();
    return interrupt_token().stop_requested() ? ExitCode::interrupted : ExitCode::done;
  });
  return static_cast<int>(std::max(result, flushed));
}

}  // namespace nqueens::cli
