#include "support/process.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <system_error>

#include "nqueens/error.hpp"
#include "support/characters.hpp"
#include "system.hpp"

namespace nqueens::detail {
namespace {

Error cannot_run(const std::string& program, std::error_code code) {
  using enum std::errc;
  const bool is_busy = code == not_enough_memory || code == resource_unavailable_try_again ||
                       code == too_many_files_open || code == too_many_files_open_in_system;
  const bool may_be_here = !is_busy && program.find_first_of("/\\") == program.npos;
  return Error(fmt::format("cannot run {}: {}{}", quote(program), code.message(),
                           may_be_here ? "; a file in this folder needs ./ before its name" : ""),
               is_busy ? Error::Cause::system : Error::Cause::input);
}

}  // namespace

ProcessResult run_process(const ProcessRequest& request, Monitor& monitor) {
  using Ending = ProcessResult::Ending;
  constexpr std::size_t kKeptErrors = 4096;
  ProcessResult result;
  std::string errors;
  const auto has_flooded = [&] { return result.output.size() > request.most_output; };
  const auto start = Monitor::Clock::now();
  const auto watch = [&](std::string_view new_output, std::string_view new_errors) {
    if (!has_flooded()) result.output += new_output;
    errors += new_errors;
    errors.erase(0, errors.size() - std::min(errors.size(), kKeptErrors));
    const std::chrono::duration<double> time = Monitor::Clock::now() - start;
    return !monitor.should_stop() && !has_flooded() && time.count() <= request.seconds;
  };
  system::Exit exit;
  try {
    exit = system::run(request.command, request.input, watch);
  } catch (const std::system_error& error) {
    throw cannot_run(request.command.front(), error.code());
  }
  monitor.throw_if_stopped();

  result.ending = has_flooded()        ? Ending::flooded
                  : exit.was_cut_short ? Ending::too_slow
                  : exit.crashed       ? Ending::killed
                                       : Ending::exited;
  result.failure = exit.failure;
  const std::string_view lines = trimmed(errors, " \t\r\n");
  result.last_error = lines.substr(lines.rfind('\n') + 1);
  result.seconds = exit.seconds;
  result.left_behind = exit.left_behind;
  return result;
}

}  // namespace nqueens::detail
