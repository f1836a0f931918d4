#include "common/output.hpp"

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <string>
#include <system_error>
#include <utility>

#include "nqueens/error.hpp"

namespace nqueens::cli {
namespace {

void write_all(std::string_view text) {
  while (!text.empty()) {
    const ssize_t written = ::write(STDOUT_FILENO, text.data(), text.size());
    if (written >= 0) {
      text.remove_prefix(written);
    } else if (errno == EPIPE) {
      throw ClosedPipe{};
    } else if (errno != EINTR) {
      throw Error("cannot write to standard output: " + std::generic_category().message(errno),
                  Error::Cause::system);
    }
  }
}

}  // namespace

void Output::write(std::string_view text) {
  constexpr std::size_t kWorthAWrite = 1 << 15;
  if (waiting_.size() + text.size() >= 2 * kWorthAWrite || text.size() >= kWorthAWrite) flush();
  if (text.size() >= kWorthAWrite) return write_all(text);
  waiting_ += text;
}

void Output::line(std::string_view text) {
  write(text);
  write("\n");
}

void Output::flush() { write_all(std::exchange(waiting_, {})); }

Output& output() {
  static Output standard_output;
  return standard_output;
}

void print_message(std::string_view text) {
  std::string line = "nqueens: " + std::string(text);
  std::replace(line.begin(), line.end(), '\n', ' ');
  std::fputs((line + '\n').c_str(), stderr);
}

}  // namespace nqueens::cli
