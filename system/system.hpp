#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// All that differs by operating system. posix/ and windows/ each have a file for each part below.
// web/, for the page, takes file.cpp from posix/, and has no use for SQLite or processes.
// Text is UTF-8, and a failure throws std::system_error with a code of std::errc.
namespace nqueens::system {

// machine.cpp

int process_id();

/// Time spent by this thread, without other work on a busy machine where the system can tell.
double thread_seconds();

/// The steady clock as of at most 10 ms ago, which can be far cheaper to read.
std::chrono::steady_clock::time_point coarse_now();

/// The bytes that this process can still take. Swap does not count: random access to it would
/// never finish.
std::uint64_t available_memory();

/// How many cores' worth of CPU time this process may use, rounded up. Empty without a limit.
std::optional<int> cpu_quota();

/// Asks for huge pages, without which random access to a large array waits on address translation.
void prefer_huge_pages(void* start, std::size_t bytes);

// file.cpp

bool exists(const std::string& path);

enum class Stream { input, output, errors };

class File {
 public:
  enum class Mode { read, update, replace };

  /// Creates a missing file, except to read it. Only `replace` waits for a pipe's other end.
  File(const std::string& path, Mode mode);
  explicit File(Stream standard);

  bool is_terminal() const;
  /// How many columns a terminal has.
  std::optional<int> width() const;
  /// False for a folder, a pipe or a device.
  bool is_regular() const;
  bool is_empty() const;

  /// Returns 0 at the end, and nothing if no byte came in time.
  std::optional<std::size_t> read(std::span<char> buffer, std::chrono::milliseconds wait);
  /// The code of a pipe without a reader is broken_pipe.
  void write(std::string_view text);

  /// False if another File has the lock. It ends with this File or its process, and is in the way
  /// of neither readers nor SQLite.
  bool try_lock();

 private:
  struct Handle;
  std::shared_ptr<Handle> handle_;
};

// sqlite.cpp

/// The name of a file system (VFS) for SQLite whose locks hold even against a second copy of SQLite
/// in this process, such as Python's beside the one in our wheel.
const char* sqlite_file_system();

// process.cpp

struct Exit {
  bool crashed = false;
  std::string failure{};  ///< such as "exit code 1"; empty for code 0
  bool was_cut_short = false;
  double seconds = 0;
  int left_behind = 0;  ///< processes of its own that had to be ended
};

/// Gets what is new on a program's standard output and error, every few milliseconds even if that
/// is nothing. Returns whether the program may go on.
using Watcher = std::function<bool(std::string_view output, std::string_view errors)>;

/// Runs a program, whose name is looked up as a shell would. The input must be short enough for a
/// pipe to hold. Then it ends every process that the program started, and so it does if the caller
/// dies.
Exit run(const std::vector<std::string>& command, std::string_view input, const Watcher& watch);

// program.cpp, which is no part of the library

/// The words of the command line, after the program's name.
std::vector<std::string> arguments(int count, char** words);

/// From here on, Ctrl-C or a request to end calls `respond` on a thread of its own, and no failed
/// write ends the program. Call before any thread starts.
void catch_signals(void (*respond)());

}  // namespace nqueens::system
