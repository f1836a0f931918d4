#include "common/input.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>
#include <utility>

#include "nqueens/error.hpp"

namespace nqueens::cli {

// Without O_NONBLOCK, opening a named pipe would wait for its writer, whatever the control says.
Input::Input(const std::string& path, Control control)
    : name_(path == "-" ? "standard input" : quote(path)),
      control_(std::move(control)),
      descriptor_(path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_NONBLOCK)) {
  if (descriptor_ < 0) {
    throw Error(fmt::format("cannot open {}: {}; name a file, or - for standard input", name_,
                            std::generic_category().message(errno)));
  }
  stream_.exceptions(std::ios::badbit);  // or the stream would swallow what underflow() throws
}

Input::~Input() { close(descriptor_); }

bool Input::is_terminal() const { return isatty(descriptor_) != 0; }

Input::int_type Input::underflow() {
  constexpr int kMillisecondsPerCheck = 50;
  while (!(stopped_by_ = control_.stopped_by())) {
    pollfd readable{descriptor_, POLLIN, 0};
    if (poll(&readable, 1, kMillisecondsPerCheck) == 0) continue;
    const ssize_t bytes = read(descriptor_, buffer_.data(), buffer_.size());
    if (bytes == 0) break;
    if (bytes > 0) {
      setg(buffer_.data(), buffer_.data(), buffer_.data() + bytes);
      return traits_type::to_int_type(buffer_[0]);
    }
    if (errno == EINTR || errno == EAGAIN) continue;
    throw Error(fmt::format("cannot read {}: {}", name_, std::generic_category().message(errno)),
                errno == EISDIR ? Error::Cause::input : Error::Cause::system);
  }
  return traits_type::eof();
}

}  // namespace nqueens::cli
