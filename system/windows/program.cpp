#include "system.hpp"
#include "windows/calls.hpp"

// The C runtime's own parser of the command line, which no header declares.
// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" int __wgetmainargs(int* count, wchar_t*** words, wchar_t*** environment,
                              int expands_wildcards, int* start_info);

namespace nqueens::system {

// What main() is given has lost every character outside the user's code page.
std::vector<std::string> arguments(int count, char** /*words*/) {
  wchar_t** words = nullptr;
  wchar_t** environment = nullptr;
  int start_info = 0;
  if (__wgetmainargs(&count, &words, &environment, 0, &start_info) != 0)
    fail(std::errc::not_enough_memory);
  std::vector<std::string> texts;
  for (int index = 1; index < count; ++index) texts.push_back(to_utf8(words[index]));
  return texts;
}

// Windows calls the handler on a new thread, also for Ctrl-Break and for a window that is closed.
void catch_signals(void (*respond)()) {
  static void (*const response)() = respond;
  SetConsoleCtrlHandler(
      [](DWORD /*event*/) -> BOOL {
        response();
        return TRUE;
      },
      TRUE);
}

}  // namespace nqueens::system
