#pragma once

#include <fcntl.h>

#include <cerrno>
#include <system_error>

namespace nqueens::system {

[[noreturn]] inline void fail(int code = errno) {
  throw std::system_error(code, std::generic_category());
}

/// Locks bytes for an open file as F_RDLCK or F_WRLCK, or frees them as F_UNLCK. Does not wait.
/// Returns false, and leaves the reason in errno, if that fails.
inline bool lock_bytes(int descriptor, short type, long first, long count) {
  struct flock bytes {};
  bytes.l_type = type;
  bytes.l_start = first;
  bytes.l_len = count;
  return fcntl(descriptor, F_OFD_SETLK, &bytes) == 0;
}

}  // namespace nqueens::system
