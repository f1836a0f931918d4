// In place of common/interrupt.cpp. The page stops a run by ending its worker.

#include "common/interrupt.hpp"

namespace nqueens::cli {

void watch_for_interrupts() {}

std::stop_token interrupt_token() { return {}; }

void set_interrupt_grace(std::chrono::milliseconds /*grace*/) {}

}  // namespace nqueens::cli
