#include "common/interrupt.hpp"

#include <pthread.h>

#include <atomic>
#include <csignal>
#include <cstdlib>
#include <thread>

#include "common/exit_code.hpp"

namespace nqueens::cli {
namespace {

std::stop_source interrupts;
std::atomic<std::chrono::milliseconds> grace_period{std::chrono::milliseconds(300)};

}  // namespace

void watch_for_interrupts() {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGINT);
  sigaddset(&signals, SIGTERM);
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);

  // A thread, because a signal handler may not call request_stop().
  std::thread([signals, source = interrupts]() mutable {
    int signal = 0;
    sigwait(&signals, &signal);
    source.request_stop();
    std::this_thread::sleep_for(grace_period.load());
    std::_Exit(static_cast<int>(ExitCode::interrupted));
  }).detach();
}

std::stop_token interrupt_token() { return interrupts.get_token(); }

void set_interrupt_grace(std::chrono::milliseconds grace) { grace_period = grace; }

}  // namespace nqueens::cli
