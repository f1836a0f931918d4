#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>

namespace nqueens {

struct Progress {
  double fraction = 0;                   ///< the share of the work that is done, from 0 to 1
  std::optional<double> seconds_left{};  ///< empty until there is a rate to judge by
  std::string detail{};                  ///< what the call knows so far, for people to read
};

/// How a long call runs and when it gives up. Its result says whether it finished.
struct Control {
  int threads = 0;  ///< the most to use; 0 is every core that the process may use
  std::stop_token stop{};
  std::optional<std::chrono::steady_clock::time_point> deadline{};
  /// Called up to ten times a second, from any of the working threads but never from two at once.
  std::function<void(const Progress&)> progress{};
};

}  // namespace nqueens
