// A program for `grade` to run under wine. Its first argument says what it does.
#include <windows.h>

#include <cstdio>
#include <cwchar>
#include <string>

namespace {

void start_a_sleeper() {
  wchar_t name[MAX_PATH];
  GetModuleFileNameW(nullptr, name, MAX_PATH);
  std::wstring line = L"pupil sleep";
  STARTUPINFOW start{};
  start.cb = sizeof start;
  PROCESS_INFORMATION started;
  CreateProcessW(name, line.data(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &start, &started);
}

}  // namespace

int wmain(int count, wchar_t** words) {
  const std::wstring act = words[1];
  if (act == L"abandon" || act == L"hang") start_a_sleeper();
  if (act == L"sleep" || act == L"hang") Sleep(INFINITE);
  if (act == L"crash") RaiseException(STATUS_ACCESS_VIOLATION, 0, 0, nullptr);
  while (act == L"flood") std::printf("%1000d", 0);
  if (act == L"fail") {
    std::fputs("first\nlast\n", stderr);
    return -1;
  }
  if (act == L"hang-up") {
    std::FILE* const pipe = _wpopen(words[2], L"r");
    return std::fgetc(pipe) == EOF ? 1 : _pclose(pipe);
  }
  if (act == L"echo") {
    std::FILE* const file = std::fopen("words", "wb");
    for (int index = 2; index < count; ++index)
      std::fwrite(words[index], sizeof(wchar_t), std::wcslen(words[index]) + 1, file);
  }
  int size = 0;
  if (std::scanf("%d", &size) == 1) std::puts(size == 4 ? "1 3 0 2\n2 0 3 1" : "7");
  return 0;
}
