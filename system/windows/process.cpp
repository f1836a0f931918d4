// The program runs in a job object, which every process that it starts joins too. Windows ends them
// all when we say so, or when the job's handle closes, which it also does if we die.
#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "system.hpp"
#include "windows/calls.hpp"

namespace nqueens::system {
namespace {

struct Pipe {
  Pipe() {
    // Roomy, so that a program seldom waits between our looks.
    constexpr DWORD kBytes = 1 << 20;
    std::array<HANDLE, 2> ends{};
    if (!CreatePipe(&ends[0], &ends[1], nullptr, kBytes)) fail();
    reader.reset(ends[0]);
    writer.reset(ends[1]);
  }

  /// What it holds now.
  std::string take() const {
    DWORD count = 0;
    if (!PeekNamedPipe(reader.get(), nullptr, 0, nullptr, &count, nullptr) || count == 0) return {};
    std::string bytes(count, '\0');
    if (!ReadFile(reader.get(), bytes.data(), count, &count, nullptr)) fail();
    return bytes.erase(count);
  }

  OwnedHandle reader, writer;
};

/// The line that the C runtime splits into these words again. A backslash stands for itself, unless
/// its run ends at a quote.
std::wstring command_line(const std::vector<std::string>& words) {
  std::string line;
  for (const std::string& word : words) {
    const bool is_quoted = word.empty() || word.find_first_of(" \t") != word.npos;
    line.append(line.empty() ? 0 : 1, ' ').append(is_quoted ? 1 : 0, '"');
    std::size_t backslashes = 0;
    for (const char byte : word) {
      if (byte == '"') line.append(backslashes + 1, '\\');
      backslashes = byte == '\\' ? backslashes + 1 : 0;
      line += byte;
    }
    if (is_quoted) line.append(backslashes, '\\') += '"';
  }
  return to_utf16(line);
}

OwnedHandle make_job() {
  OwnedHandle job(CreateJobObjectW(nullptr, nullptr));
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  // Without the second, a crash would wait for an answer to a dialog.
  limits.BasicLimitInformation.LimitFlags =
      JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
  if (!job || !SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits,
                                       sizeof limits))
    fail();
  return job;
}

/// Of our handles, the process gets only its standard streams.
OwnedHandle start_in(HANDLE job, std::wstring line, std::array<HANDLE, 3> streams) {
  for (HANDLE stream : streams)
    SetHandleInformation(stream, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
  SIZE_T size = 0;
  InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
  std::vector<char> attributes(size);
  STARTUPINFOEXW start{};
  start.lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(attributes.data());
  if (!InitializeProcThreadAttributeList(start.lpAttributeList, 1, 0, &size)) fail();
  const std::shared_ptr<void> list(start.lpAttributeList, DeleteProcThreadAttributeList);
  if (!UpdateProcThreadAttribute(start.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                 streams.data(), sizeof streams, nullptr, nullptr))
    fail();
  start.StartupInfo.cb = sizeof start;
  start.StartupInfo.dwFlags = STARTF_USESTDHANDLES;
  start.StartupInfo.hStdInput = streams[0];
  start.StartupInfo.hStdOutput = streams[1];
  start.StartupInfo.hStdError = streams[2];

  // The process inherits this mode, in which a missing DLL is an exit code and not a dialog. In a
  // group of its own, it leaves Ctrl-C to us.
  const UINT usual_mode = SetErrorMode(GetErrorMode() | SEM_FAILCRITICALERRORS);
  PROCESS_INFORMATION started{};
  const BOOL has_started =
      CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE,
                     CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP | EXTENDED_STARTUPINFO_PRESENT,
                     nullptr, nullptr, &start.StartupInfo, &started);
  DWORD error = GetLastError();
  SetErrorMode(usual_mode);
  if (!has_started) fail(error);
  OwnedHandle process(started.hProcess);
  const OwnedHandle thread(started.hThread);
  if (!AssignProcessToJobObject(job, process.get())) {
    error = GetLastError();
    TerminateProcess(process.get(), 1);
    fail(error);
  }
  ResumeThread(thread.get());
  return process;
}

int running_in(HANDLE job) {
  JOBOBJECT_BASIC_ACCOUNTING_INFORMATION counts{};
  QueryInformationJobObject(job, JobObjectBasicAccountingInformation, &counts, sizeof counts,
                            nullptr);
  return static_cast<int>(counts.ActiveProcesses);
}

/// Returns how many still run after the wait. A job counts a process a little past its end.
int wait_until_empty(HANDLE job, std::chrono::milliseconds wait) {
  const auto end = coarse_now() + wait;
  while (running_in(job) > 0 && coarse_now() < end) Sleep(1);
  return running_in(job);
}

std::string crash_for(DWORD status) {
  switch (status) {
    case STATUS_ACCESS_VIOLATION:
      return "access violation";
    case STATUS_STACK_OVERFLOW:
      return "stack overflow";
    case STATUS_INTEGER_DIVIDE_BY_ZERO:
      return "division by zero";
    case STATUS_DLL_NOT_FOUND:
      return "a DLL that it needs was not found";
    default:
      return fmt::format("status 0x{:X}", status);
  }
}

}  // namespace

Exit run(const std::vector<std::string>& command, std::string_view input, const Watcher& watch) {
  using namespace std::chrono_literals;
  constexpr DWORD kMillisecondsPerLook = 5;
  Pipe given;
  const Pipe output;
  const Pipe errors;
  DWORD written = 0;
  if (!WriteFile(given.writer.get(), input.data(), input.size(), &written, nullptr)) fail();
  given.writer.reset();
  const OwnedHandle job = make_job();
  const OwnedHandle program =
      start_in(job.get(), command_line(command),
               {given.reader.get(), output.writer.get(), errors.writer.get()});

  const auto start = coarse_now();
  Exit exit;
  for (DWORD wait = 0;
       !exit.was_cut_short && WaitForSingleObject(program.get(), wait) == WAIT_TIMEOUT;) {
    const std::string text = output.take();
    exit.was_cut_short = !watch(text, errors.take());
    wait = text.empty() ? kMillisecondsPerLook : 0;
  }
  exit.seconds = std::chrono::duration<double>(coarse_now() - start).count();
  if (!exit.was_cut_short) exit.left_behind = wait_until_empty(job.get(), 100ms);
  TerminateJobObject(job.get(), 1);
  wait_until_empty(job.get(), 5s);
  watch(output.take(), errors.take());

  DWORD status = 0;
  GetExitCodeProcess(program.get(), &status);
  // The top four bits are those of the system's own errors, and not those of a small negative code.
  exit.crashed = status >> 28 == 0xC;
  if (status != 0) {
    exit.failure =
        exit.crashed ? crash_for(status) : fmt::format("exit code {}", static_cast<int>(status));
  }
  return exit;
}

}  // namespace nqueens::system
