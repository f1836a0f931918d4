#include "ledger/file_guard.hpp"

#include <arpa/inet.h>
#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <system_error>

#include "nqueens/error.hpp"
#include "support/quote.hpp"

namespace nqueens::detail {
namespace {

// The start of every SQLite file, as 32-bit big-endian words.
using Header = std::array<std::uint32_t, 25>;
constexpr std::array<char, 16> kMagic{"SQLite format 3"};
constexpr int kUserVersionWord = 15;
constexpr int kApplicationIdWord = 17;

Error system_failure(const std::string& path) {
  const bool wrong_name = errno == ENOENT || errno == EISDIR || errno == ENOTDIR;
  return Error(
      fmt::format("cannot open {}: {}", quote(path), std::generic_category().message(errno)),
      wrong_name ? Error::Cause::input : Error::Cause::system);
}

}  // namespace

FileGuard::FileGuard(const std::string& path, Access access)
    : descriptor_(open(
          path.c_str(),
          (access == Access::write ? O_RDWR | O_CREAT : O_RDONLY) | O_CLOEXEC | O_NONBLOCK, 0666)) {
  if (descriptor_ < 0) throw system_failure(path);
  try {
    check(path, access);
  } catch (...) {
    close(descriptor_);
    throw;
  }
}

FileGuard::~FileGuard() { close(descriptor_); }

void FileGuard::check(const std::string& path, Access access) const {
  struct stat status {};
  if (fstat(descriptor_, &status) != 0) throw system_failure(path);
  Header header{};
  if (S_ISREG(status.st_mode) && pread(descriptor_, &header, sizeof header, 0) < 0) {
    throw system_failure(path);
  }
  const bool is_new = S_ISREG(status.st_mode) && status.st_size == 0;
  if (!is_new && (std::memcmp(&header, &kMagic, sizeof kMagic) != 0 ||
                  ntohl(header[kApplicationIdWord]) != kLedgerApplicationId)) {
    throw Error(quote(path) +
                " is not an nqueens checkpoint, or its start is damaged; name another file");
  }
  if (const std::uint32_t format = ntohl(header[kUserVersionWord]); format > kLedgerFormat) {
    throw Error(fmt::format(
        "{} is a checkpoint of format {}, and this nqueens reads up to {}; use a later release",
        quote(path), format, kLedgerFormat));
  }

  // SQLite locks other bytes, so readers are still welcome. The lock dies with the process.
  struct flock first_byte {};
  first_byte.l_type = F_WRLCK;
  first_byte.l_len = 1;
  if (access == Access::write && fcntl(descriptor_, F_OFD_SETLK, &first_byte) != 0) {
    if (errno != EAGAIN && errno != EACCES) throw system_failure(path);
    throw Error(quote(path) + " is in use by another process; give each one a file of its own");
  }
}

}  // namespace nqueens::detail
