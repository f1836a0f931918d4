#include <algorithm>
#include <array>
#include <bit>
#include <future>
#include <utility>

#include "system.hpp"
#include "windows/calls.hpp"

namespace nqueens::system {
namespace {

/// Waits for a line that is typed. Ctrl-D ends the input, as elsewhere, and so does Ctrl-Z.
std::string read_console(HANDLE console) {
  constexpr wchar_t kCtrlD = 4;
  constexpr wchar_t kCtrlZ = 26;
  CONSOLE_READCONSOLE_CONTROL until{sizeof until, 0, 1U << kCtrlD, 0};
  std::array<wchar_t, 1 << 13> typed{};
  DWORD count = 0;
  // Ctrl-C ends a read with nothing.
  while (count == 0) {
    if (!ReadConsoleW(console, typed.data(), typed.size(), &count, &until)) fail();
  }
  const std::wstring_view line(typed.data(), count);
  return to_utf8(line.substr(0, std::min(line.find(kCtrlD), line.find(kCtrlZ))));
}

/// Returns 0 only at the end, though a pipe passes on its writer's empty writes.
std::size_t read_bytes(HANDLE file, std::span<char> buffer) {
  DWORD count = 0;
  do {
    if (!ReadFile(file, buffer.data(), buffer.size(), &count, nullptr)) {
      if (GetLastError() != ERROR_BROKEN_PIPE) fail();
      return 0;
    }
  } while (count == 0 && PeekNamedPipe(file, nullptr, 0, nullptr, nullptr, nullptr));
  return count;
}

/// The length of UTF-8 text without a last character that lacks some of its bytes.
std::size_t whole_characters(std::string_view text) {
  for (std::size_t back = 1; back <= std::min<std::size_t>(3, text.size()); ++back) {
    const std::size_t bytes = std::countl_one(static_cast<unsigned char>(text[text.size() - back]));
    if (bytes != 1) return text.size() - (bytes > back ? back : 0);
  }
  return text.size();
}

}  // namespace

struct File::Handle {
  HANDLE file = nullptr;
  std::shared_ptr<void> owner;  ///< shared with a read that may never end
  std::future<std::string> reading;
  std::string waiting;  ///< read and not yet taken, or the start of a character to write
};

bool exists(const std::string& path) {
  return GetFileAttributesW(to_utf16(path).c_str()) != INVALID_FILE_ATTRIBUTES;
}

File::File(const std::string& path, Mode mode) : handle_(std::make_shared<Handle>()) {
  const auto [access, creation] =
      mode == Mode::read     ? std::pair<DWORD, DWORD>(GENERIC_READ, OPEN_EXISTING)
      : mode == Mode::update ? std::pair<DWORD, DWORD>(GENERIC_READ | GENERIC_WRITE, OPEN_ALWAYS)
                             : std::pair<DWORD, DWORD>(GENERIC_WRITE, CREATE_ALWAYS);
  const std::wstring name = to_utf16(path);
  const DWORD attributes = GetFileAttributesW(name.c_str());
  if (attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0)
    fail(std::errc::is_a_directory);
  handle_->file = CreateFileW(name.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr,
                              creation, FILE_ATTRIBUTE_NORMAL, nullptr);
  if (handle_->file == INVALID_HANDLE_VALUE) fail();
  handle_->owner = OwnedHandle(handle_->file);
}

File::File(Stream standard) : handle_(std::make_shared<Handle>()) {
  constexpr std::array kNames = {STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE};
  handle_->file = GetStdHandle(kNames.at(static_cast<std::size_t>(standard)));
}

// _isatty() would take NUL for a terminal.
bool File::is_terminal() const {
  DWORD mode = 0;
  return GetConsoleMode(handle_->file, &mode);
}

std::optional<int> File::width() const {
  CONSOLE_SCREEN_BUFFER_INFO screen{};
  if (!GetConsoleScreenBufferInfo(handle_->file, &screen)) return std::nullopt;
  return screen.srWindow.Right - screen.srWindow.Left + 1;
}

bool File::is_regular() const { return GetFileType(handle_->file) == FILE_TYPE_DISK; }

bool File::is_empty() const {
  LARGE_INTEGER size{};
  return GetFileSizeEx(handle_->file, &size) && size.QuadPart == 0;
}

// A read from a pipe or a console cannot be given a time, so it goes on in another thread.
std::optional<std::size_t> File::read(std::span<char> buffer, std::chrono::milliseconds wait) {
  Handle& handle = *handle_;
  if (handle.waiting.empty() && !handle.reading.valid()) {
    if (is_regular()) return read_bytes(handle.file, buffer);
    using Task = std::packaged_task<std::string()>;
    auto task = std::make_unique<Task>(
        [file = handle.file, owner = handle.owner, is_typed = is_terminal(), size = buffer.size()] {
          if (is_typed) return read_console(file);
          std::string bytes(size, '\0');
          bytes.resize(read_bytes(file, bytes));
          return bytes;
        });
    handle.reading = task->get_future();
    const auto run_task = [](void* given) -> DWORD {
      (*std::unique_ptr<Task>(static_cast<Task*>(given)))();
      return 0;
    };
    if (!QueueUserWorkItem(run_task, task.release(), WT_EXECUTELONGFUNCTION)) fail();
  }
  if (handle.reading.valid()) {
    if (handle.reading.wait_for(wait) != std::future_status::ready) return std::nullopt;
    handle.waiting = handle.reading.get();
  }
  const std::size_t count = handle.waiting.copy(buffer.data(), buffer.size());
  handle.waiting.erase(0, count);
  return count;
}

void File::write(std::string_view text) {
  constexpr std::size_t kLongestPiece = 1 << 24;
  DWORD written = 0;
  if (text.empty() || !is_terminal()) {
    for (; !text.empty(); text.remove_prefix(written)) {
      const DWORD size = std::min(text.size(), kLongestPiece);
      if (!WriteFile(handle_->file, text.data(), size, &written, nullptr)) fail();
    }
    return;
  }
  // As bytes, a console would take the text to be in its code page.
  std::string& waiting = handle_->waiting += text;
  const std::size_t whole = whole_characters(waiting);
  const std::wstring wide = to_utf16(std::string_view(waiting).substr(0, whole));
  waiting.erase(0, whole);
  for (std::wstring_view rest = wide; !rest.empty(); rest.remove_prefix(written)) {
    if (!WriteConsoleW(handle_->file, rest.data(), rest.size(), &written, nullptr)) fail();
  }
}

// Nobody else can read a locked byte, so this one is far past the end of any file.
bool File::try_lock() {
  constexpr DWORD kHighHalfOfPlace = 1 << 30;
  if (LockFile(handle_->file, 0, kHighHalfOfPlace, 1, 0)) return true;
  if (GetLastError() != ERROR_LOCK_VIOLATION) fail();
  return false;
}

}  // namespace nqueens::system
