#include <pthread.h>

#include <csignal>
#include <thread>

#include "system.hpp"

namespace nqueens::system {

std::vector<std::string> arguments(int count, char** words) { return {words + 1, words + count}; }

void catch_signals(void (*respond)()) {
  // Ignored, these two arrive as errors from write().
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);

  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGINT);
  sigaddset(&signals, SIGTERM);
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  // A thread, because a signal handler may do next to nothing.
  std::thread([signals, respond] {
    int signal = 0;
    sigwait(&signals, &signal);
    respond();
  }).detach();
}

}  // namespace nqueens::system
