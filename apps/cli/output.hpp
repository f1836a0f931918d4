#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

namespace nqueens::cli {

/// Thrown when the reader of standard output has gone, which is not a fault.
struct ClosedPipe {};

/// Standard output, buffered. Writing throws ClosedPipe, or Error if the system fails.
class Output {
 public:
  void write(std::string_view text);
  void line(std::string_view text);
  void flush();

  /// Room to format up to `bytes` in place. Pass the end of what was written to commit().
  char* reserve(std::size_t bytes) {
    if (bytes > buffer_.size() - used_) make_room(bytes);
    return buffer_.data() + used_;
  }
  void commit(const char* end) { used_ = end - buffer_.data(); }

 private:
  void make_room(std::size_t bytes);

  std::vector<char> buffer_ = std::vector<char>(1 << 16);
  std::size_t used_ = 0;
};

Output& output();

/// Writes one line to standard error, after the program's name.
void print_message(std::string_view text);

}  // namespace nqueens::cli
