#include "common/interrupt.hpp"

#include <atomic>
#include <cstdlib>
#include <thread>

#include "common/exit_code.hpp"
#include "system.hpp"

namespace nqueens::cli {
namespace {

std::stop_source interrupts;
std::atomic<std::chrono::milliseconds> grace_period{std::chrono::milliseconds(300)};

}  // namespace

void watch_for_interrupts() {
  // A copy that is never destroyed, since an interrupt may come while the program ends.
  static std::stop_source* const source = new std::stop_source(interrupts);
  system::catch_signals([] {
    source->request_stop();
    std::this_thread::sleep_for(grace_period.load());
    std::_Exit(static_cast<int>(ExitCode::interrupted));
  });
}

std::stop_token interrupt_token() { return interrupts.get_token(); }

void set_interrupt_grace(std::chrono::milliseconds grace) { grace_period = grace; }

}  // namespace nqueens::cli
