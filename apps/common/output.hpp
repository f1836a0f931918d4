#pragma once

#include <string>
#include <string_view>

#include "system.hpp"

namespace nqueens::cli {

/// Thrown when the reader of standard output has gone, which is not a fault.
struct ClosedPipe {};

/// Standard output, buffered. Writing throws ClosedPipe, or Error if the system fails.
class Output {
 public:
  void write(std::string_view text);
  void line(std::string_view text);
  void flush();
  /// Holds back all that follows, so that end() can join the cases' pictures in one SVG document.
  void gather_pictures() { gathers_pictures_ = true; }
  void end();

  bool is_terminal() const { return is_terminal_; }

 private:
  void write_all(std::string_view text);

  system::File file_{system::Stream::output};
  std::string waiting_;
  bool gathers_pictures_ = false;
  bool is_terminal_ = file_.is_terminal();
};

Output& output();

/// Writes to standard error. A failure there has nowhere to be told.
void print_aside(std::string_view text);

/// Writes one line to standard error, after the program's name.
void print_message(std::string_view text);

}  // namespace nqueens::cli
