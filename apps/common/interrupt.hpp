#pragma once

#include <chrono>
#include <stop_token>

namespace nqueens::cli {

/// From here on, Ctrl-C and SIGTERM stop interrupt_token(). If the program is still running after a
/// grace period, as it is when it waits for input, they end it. Call before any thread starts.
void watch_for_interrupts();

std::stop_token interrupt_token();

inline constexpr std::chrono::seconds kTimeToSave{30};

/// For work that must save itself before the program ends.
void set_interrupt_grace(std::chrono::milliseconds grace);

}  // namespace nqueens::cli
