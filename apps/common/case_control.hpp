#pragma once

#include <chrono>
#include <string_view>

#include "common/command.hpp"
#include "common/progress_bar.hpp"
#include "nqueens/control.hpp"

namespace nqueens::cli {

/// Whether progress and hints are wanted: on a terminal, or with --progress.
bool wants_hints(const Arguments& arguments);

/// The Control of one case, from --threads, --time-limit, --progress and Ctrl-C.
class CaseControl {
 public:
  /// The advice follows the warning that a run will take more than an hour.
  explicit CaseControl(const Arguments& arguments, std::string_view advice = {});

  const Control& control() const { return control_; }
  /// A call's options, with this control.
  template <class Options>
  Options controlling(Options options) const {
    options.control = control_;
    return options;
  }

  /// Erases the progress bar, as printing a result needs, and returns the seconds since the start.
  double finish();

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  ProgressBar bar_;
  Control control_;
};

}  // namespace nqueens::cli
