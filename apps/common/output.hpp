#pragma once

#include <unistd.h>

#include <string>
#include <string_view>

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
  std::string waiting_;
  bool gathers_pictures_ = false;
  bool is_terminal_ = isatty(STDOUT_FILENO) != 0;
};

Output& output();

/// Writes one line to standard error, after the program's name.
void print_message(std::string_view text);

}  // namespace nqueens::cli
