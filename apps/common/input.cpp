#include "common/input.hpp"

#include <fmt/format.h>

#include <system_error>
#include <utility>

#include "nqueens/error.hpp"

namespace nqueens::cli {
namespace {

system::File open_input(const std::string& path) try {
  return path == "-" ? system::File(system::Stream::input)
                     : system::File(path, system::File::Mode::read);
} catch (const std::system_error& error) {
  throw Error(fmt::format("cannot open {}: {}; name a file, or - for standard input", quote(path),
                          error.code().message()));
}

}  // namespace

Input::Input(const std::string& path, Control control)
    : name_(path == "-" ? "standard input" : quote(path)),
      control_(std::move(control)),
      file_(open_input(path)) {
  stream_.exceptions(std::ios::badbit);  // or the stream would swallow what underflow() throws
}

Input::int_type Input::underflow() try {
  constexpr std::chrono::milliseconds kTimePerCheck{50};
  while (!(stopped_by_ = control_.stopped_by())) {
    const auto bytes = file_.read(buffer_, kTimePerCheck);
    if (!bytes) continue;
    if (*bytes == 0) break;
    setg(buffer_.data(), buffer_.data(), buffer_.data() + *bytes);
    return traits_type::to_int_type(buffer_[0]);
  }
  return traits_type::eof();
} catch (const std::system_error& error) {
  throw Error(
      fmt::format("cannot read {}: {}", name_, error.code().message()),
      error.code() == std::errc::is_a_directory ? Error::Cause::input : Error::Cause::system);
}

}  // namespace nqueens::cli
