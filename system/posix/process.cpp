// A program can start processes that leave its process group, and outlive their parents. So it runs
// under a warden: a child of ours that adopts such orphans, as Linux allows, and ends them all. The
// warden acts when the program ends, or when a pipe from us closes, which it also does if we die.
//
// The caller may have other threads, so after fork() there is no allocation and no lock.
#include <dirent.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <csignal>
#include <cstring>
#include <utility>

#include "posix/descriptors.hpp"
#include "system.hpp"

namespace nqueens::system {
namespace {

using Clock = std::chrono::steady_clock;

class Pipe {
 public:
  Pipe() {
    if (pipe2(ends_.data(), O_CLOEXEC) != 0) fail();
    // Where standard input or output is closed, an end would have its number.
    for (int& end : ends_) {
      if (end <= STDERR_FILENO)
        close(std::exchange(end, fcntl(end, F_DUPFD_CLOEXEC, STDERR_FILENO + 1)));
    }
  }
  Pipe(const Pipe&) = delete;
  ~Pipe() {
    close_writer();
    close(reader());
  }

  int reader() const { return ends_[0]; }
  int writer() const { return ends_[1]; }
  void close_writer() {
    if (writer() >= 0) close(std::exchange(ends_[1], -1));
  }

 private:
  std::array<int, 2> ends_{};
};

struct Pipes {
  Pipe input, output, errors, lifeline, report;
};

/// What the warden says at its end. The program writes one before it, if it cannot start.
struct WardenReport {
  int start_error = 0;
  int status = 0;
  bool was_cut_short = false;
  int left_behind = 0;
  double seconds = 0;
};

[[noreturn]] void end_with(const WardenReport& report, const Pipes& pipes) {
  _exit(write(pipes.report.writer(), &report, sizeof report) > 0 ? 0 : 1);
}

/// Calls visit(descriptor of the folder, name, number) for each entry that is a number.
template <class Visit>
void for_each_numbered(const char* path, Visit visit) {
  const int folder = open(path, O_RDONLY | O_DIRECTORY);
  alignas(dirent64) std::array<char, 4096> entries{};
  for (long bytes = 0;
       (bytes = syscall(SYS_getdents64, folder, entries.data(), entries.size())) > 0;) {
    for (const char* at = entries.data(); at < entries.data() + bytes;) {
      const char* name = at + offsetof(dirent64, d_name);
      at += reinterpret_cast<const dirent64*>(at)->d_reclen;
      int number = 0;
      if (std::from_chars(name, name + std::strlen(name), number).ec == std::errc())
        visit(folder, name, number);
    }
  }
  close(folder);
}

/// Returns how many of this process's children were still running.
int kill_children() {
  int running = 0;
  for_each_numbered("/proc", [&](int proc, const char* name, int process) {
    std::array<char, 256> text{};
    std::strcat(std::strncat(text.data(), name, 20), "/stat");  // NOLINT: it has room
    const int file = openat(proc, text.data(), O_RDONLY);
    const std::string_view stat(text.data(),
                                std::max<ssize_t>(read(file, text.data(), text.size()), 0));
    close(file);
    // The line is "NUMBER (NAME) STATE PARENT ...".
    const std::size_t state = stat.rfind(") ") + 2;
    int parent = 0;
    if (state > 1 && state + 2 < stat.size())
      std::from_chars(&stat[state + 2], stat.data() + stat.size(), parent);
    if (parent != getpid()) return;
    running += stat[state] != 'Z';
    kill(-process, SIGKILL);  // its group, if it leads one
    kill(process, SIGKILL);
  });
  return running;
}

[[noreturn]] void be_program(char* const* command, const Pipes& pipes) {
  setsid();
  dup2(pipes.input.reader(), STDIN_FILENO);
  dup2(pipes.output.writer(), STDOUT_FILENO);
  dup2(pipes.errors.writer(), STDERR_FILENO);
  for (int number = 1; number < NSIG; ++number) std::signal(number, SIG_DFL);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  execvp(command[0], command);
  end_with({.start_error = errno}, pipes);
}

[[noreturn]] void be_warden(char* const* command, const Pipes& pipes) {
  constexpr int kSetChildSubreaper = 36;  // PR_SET_CHILD_SUBREAPER, which old headers lack
  sigset_t blocked;
  sigfillset(&blocked);
  sigprocmask(SIG_SETMASK, &blocked, nullptr);
  std::signal(SIGCHLD, [](int /*signal*/) {});
  setsid();
  prctl(kSetChildSubreaper, 1);
  // Other threads' pipes would stay open for as long as this process has them.
  const std::array kept = {pipes.input.reader(), pipes.output.writer(), pipes.errors.writer(),
                           pipes.lifeline.reader(), pipes.report.writer()};
  for_each_numbered("/proc/self/fd", [&](int folder, const char* /*name*/, int file) {
    if (file != folder && std::ranges::count(kept, file) == 0) close(file);
  });

  const auto start = Clock::now();
  const pid_t program = fork();
  if (program == 0) be_program(command, pipes);
  if (program < 0) end_with({.start_error = errno}, pipes);
  WardenReport report;
  sigdelset(&blocked, SIGCHLD);
  for (pid_t ended = 0;
       !report.was_cut_short && (ended = waitpid(-1, &report.status, WNOHANG)) != program;) {
    pollfd lifeline{pipes.lifeline.reader(), POLLIN, 0};
    const timespec at_once{};
    report.was_cut_short = ppoll(&lifeline, 1, ended > 0 ? &at_once : nullptr, &blocked) > 0;
  }
  report.seconds = std::chrono::duration<double>(Clock::now() - start).count();
  // Each that ends leaves its own children to this process.
  while (waitpid(-1, nullptr, WNOHANG) >= 0) {
    const int running = kill_children();
    report.left_behind += report.was_cut_short ? 0 : running;
    kill(-program, SIGKILL);
    while (waitpid(-1, nullptr, WNOHANG) > 0) continue;
  }
  end_with(report, pipes);
}

/// What a pipe has for us, if poll() found any. At its end, it is left out of later polls.
std::string take(pollfd& pipe) {
  if (pipe.revents == 0) return {};
  std::array<char, 1 << 16> piece;
  const ssize_t bytes = read(pipe.fd, piece.data(), piece.size());
  if (bytes == 0 || (bytes < 0 && errno != EINTR)) pipe.fd = -1;
  return {piece.data(), static_cast<std::size_t>(std::max<ssize_t>(bytes, 0))};
}

/// Until the warden has ended, and the pipes are empty.
void collect(Pipes& pipes, const Watcher& watch) {
  constexpr int kMillisecondsPerLook = 10;
  std::array<pollfd, 3> open = {{{pipes.output.reader(), POLLIN, 0},
                                 {pipes.errors.reader(), POLLIN, 0},
                                 {pipes.report.reader(), 0, 0}}};
  auto& [output, errors, report] = open;
  int last_looks = 16;  // enough to empty the largest pipe
  for (bool has_more = true; report.fd >= 0 || has_more;) {
    has_more = poll(open.data(), open.size(), report.fd >= 0 ? kMillisecondsPerLook : 0) != 0;
    if (report.revents != 0) report.fd = -1;
    if (watch(take(output), take(errors))) continue;
    pipes.lifeline.close_writer();
    // A program that has ended its warden could write for ever.
    if (report.fd < 0 && --last_looks == 0) break;
  }
}

}  // namespace

Exit run(const std::vector<std::string>& command, std::string_view input, const Watcher& watch) {
  std::vector<std::string> words = command;
  std::vector<char*> pointers(words.size() + 1);
  std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
  Pipes pipes;
  const pid_t warden = write(pipes.input.writer(), input.data(), input.size()) < 0 ? -1 : fork();
  if (warden == 0) be_warden(pointers.data(), pipes);
  if (warden < 0) fail();
  for (Pipe* pipe : {&pipes.input, &pipes.output, &pipes.errors, &pipes.report})
    pipe->close_writer();

  collect(pipes, watch);
  WardenReport report;
  const bool has_report = read(pipes.report.reader(), &report, sizeof report) == sizeof report;
  while (waitpid(warden, nullptr, 0) < 0 && errno == EINTR) continue;
  if (report.start_error != 0) fail(report.start_error);
  Exit exit{.crashed = !has_report || WIFSIGNALED(report.status),
            .was_cut_short = report.was_cut_short,
            .seconds = report.seconds,
            .left_behind = report.left_behind};
  if (exit.crashed) {
    exit.failure =
        has_report ? strsignal(WTERMSIG(report.status)) : "it ended the process that watched it";
  } else if (WEXITSTATUS(report.status) != 0) {
    exit.failure = fmt::format("exit code {}", WEXITSTATUS(report.status));
  }
  return exit;
}

}  // namespace nqueens::system
