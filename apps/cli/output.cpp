#include "cli/output.hpp"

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
  if (text.size() >= buffer_.size() / 2) {
    flush();
    write_all(text);
  } else {
    commit(std::copy(text.begin(), text.end(), reserve(text.size())));
  }
}

void Output::line(std::string_view text) {
  write(text);
  write("\n");
}

void Output::flush() { write_all({buffer_.data(), std::exchange(used_, 0)}); }

void Output::make_room(std::size_t bytes) {
  flush();
  if (bytes > buffer_.size()) buffer_.resize(bytes);
}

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
