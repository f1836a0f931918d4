#pragma once

#include <array>
#include <istream>
#include <streambuf>
#include <string>

#include "nqueens/control.hpp"
#include "system.hpp"

namespace nqueens::cli {

/// A file, or standard input for "-". It ends early, even in a wait for more, if the control says
/// so. Reading throws Error if the system fails.
class Input : private std::streambuf {
 public:
  /// Throws Error if the file cannot be opened.
  explicit Input(const std::string& path, Control control = {});

  std::istream& stream() { return stream_; }
  /// What messages call it.
  const std::string& name() const { return name_; }
  bool is_terminal() const { return file_.is_terminal(); }
  /// Why it ended early, if it did.
  std::optional<StoppedBy> stopped_by() const { return stopped_by_; }

 private:
  int_type underflow() override;

  std::string name_;
  Control control_;
  system::File file_;
  std::optional<StoppedBy> stopped_by_;
  std::array<char, 1 << 16> buffer_;
  std::istream stream_{this};
};

}  // namespace nqueens::cli
