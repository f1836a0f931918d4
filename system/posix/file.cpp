#include <poll.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "posix/descriptors.hpp"
#include "system.hpp"

namespace nqueens::system {

struct File::Handle {
  int descriptor = -1;
  bool is_ours = false;
  bool is_locked = false;

  ~Handle() {
    if (is_locked) lock_bytes(descriptor, F_UNLCK, 0, 1);  // a child of fork() would keep it
    if (is_ours) close(descriptor);
  }
};

bool exists(const std::string& path) { return access(path.c_str(), F_OK) == 0; }

File::File(const std::string& path, Mode mode) : handle_(std::make_shared<Handle>()) {
  const int flags = mode == Mode::read     ? O_RDONLY | O_NONBLOCK
                    : mode == Mode::update ? O_RDWR | O_CREAT | O_NONBLOCK
                                           : O_WRONLY | O_CREAT | O_TRUNC;
  handle_->descriptor = open(path.c_str(), flags | O_CLOEXEC, 0666);
  if (handle_->descriptor < 0) fail();
  handle_->is_ours = true;
}

File::File(Stream standard) : handle_(std::make_shared<Handle>()) {
  handle_->descriptor = static_cast<int>(standard);
}

bool File::is_terminal() const { return isatty(handle_->descriptor) != 0; }

std::optional<int> File::width() const {
  winsize size{};
  if (ioctl(handle_->descriptor, TIOCGWINSZ, &size) != 0 || size.ws_col == 0) return std::nullopt;
  return size.ws_col;
}

bool File::is_regular() const {
  struct stat status {};
  return fstat(handle_->descriptor, &status) == 0 && S_ISREG(status.st_mode);
}

bool File::is_empty() const { return lseek(handle_->descriptor, 0, SEEK_END) == 0; }

std::optional<std::size_t> File::read(std::span<char> buffer, std::chrono::milliseconds wait) {
  pollfd readable{handle_->descriptor, POLLIN, 0};
  if (poll(&readable, 1, static_cast<int>(wait.count())) == 0) return std::nullopt;
  const ssize_t bytes = ::read(handle_->descriptor, buffer.data(), buffer.size());
  if (bytes >= 0) return bytes;
  if (errno != EINTR && errno != EAGAIN) fail();
  return std::nullopt;
}

void File::write(std::string_view text) {
  while (!text.empty()) {
    const ssize_t written = ::write(handle_->descriptor, text.data(), text.size());
    if (written < 0 && errno != EINTR) fail();
    if (written > 0) text.remove_prefix(written);
  }
}

bool File::try_lock() {
  handle_->is_locked = lock_bytes(handle_->descriptor, F_WRLCK, 0, 1);
  if (!handle_->is_locked && errno != EAGAIN && errno != EACCES) fail();
  return handle_->is_locked;
}

}  // namespace nqueens::system
