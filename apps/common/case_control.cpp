#include "common/case_control.hpp"

#include <algorithm>

#include "common/interrupt.hpp"
#include "common/options.hpp"
#include "system.hpp"

namespace nqueens::cli {

bool wants_hints(const Arguments& arguments) {
  static const bool is_terminal = system::File(system::Stream::errors).is_terminal();
  return is_terminal || arguments.has(kProgress);
}

CaseControl::CaseControl(const Arguments& arguments, std::string_view advice) : bar_(advice) {
  constexpr std::uint64_t kMostThreads = 1 << 16;
  constexpr double kLongestLimit = 1e9;  // 32 years; ten times that would overflow the clock
  control_.threads =
      static_cast<int>(arguments.whole_number(kThreads, 1, kMostThreads).value_or(0));
  control_.stop = interrupt_token();
  if (const auto seconds = arguments.positive_number(kTimeLimit)) {
    const std::chrono::duration<double> limit(std::min(*seconds, kLongestLimit));
    control_.deadline = start_ + std::chrono::duration_cast<std::chrono::nanoseconds>(limit);
  }
  if (wants_hints(arguments)) {
    control_.progress = [this](const Progress& progress) { bar_.show(progress); };
  }
}

double CaseControl::finish() {
  bar_.erase();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

}  // namespace nqueens::cli
