#pragma once

#include <windows.h>

#include <memory>
#include <string>
#include <string_view>
#include <system_error>

// What the calls of Windows need: its text is UTF-16, and it has error codes of its own.
namespace nqueens::system {

struct HandleCloser {
  void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using OwnedHandle = std::unique_ptr<void, HandleCloser>;

inline std::wstring to_utf16(std::string_view text) {
  std::wstring wide(text.size(), L'\0');
  const int size = static_cast<int>(text.size());
  wide.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size));
  return wide;
}

inline std::string to_utf8(std::wstring_view wide) {
  std::string text(3 * wide.size(), '\0');
  text.resize(WideCharToMultiByte(CP_UTF8, 0, wide.data(), static_cast<int>(wide.size()),
                                  text.data(), static_cast<int>(text.size()), nullptr, nullptr));
  return text;
}

[[noreturn]] inline void fail(std::errc code) {
  throw std::system_error(std::make_error_code(code));
}

/// Windows words its own messages in the user's code page, so its codes become the standard ones.
[[noreturn]] inline void fail(DWORD code = GetLastError()) {
  using enum std::errc;
  switch (code) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_INVALID_NAME:
    case ERROR_BAD_NETPATH:
    case ERROR_BAD_NET_NAME:
      fail(no_such_file_or_directory);
    case ERROR_ACCESS_DENIED:
    case ERROR_WRITE_PROTECT:
      fail(permission_denied);
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
      fail(device_or_resource_busy);
    case ERROR_BROKEN_PIPE:
    case ERROR_NO_DATA:
    case ERROR_PIPE_NOT_CONNECTED:
      fail(broken_pipe);
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
      fail(no_space_on_device);
    case ERROR_BAD_EXE_FORMAT:
    case ERROR_EXE_MACHINE_TYPE_MISMATCH:
      fail(executable_format_error);
    case ERROR_FILENAME_EXCED_RANGE:
      fail(filename_too_long);
    case ERROR_INVALID_HANDLE:
      fail(bad_file_descriptor);
    case ERROR_NOT_ENOUGH_MEMORY:
    case ERROR_OUTOFMEMORY:
      fail(not_enough_memory);
    default:
      fail(io_error);
  }
}

}  // namespace nqueens::system
