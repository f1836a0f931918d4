#pragma once

#include <stdexcept>
#include <string>

namespace nqueens {

/// The one exception that the library throws, beside std::bad_alloc. Its message is one line.
class Error : public std::runtime_error {
 public:
  enum class Cause {
    input,   ///< the arguments or the data are wrong, or past a stated limit
    system,  ///< a file, a device or the memory failed
  };

  explicit Error(const std::string& message, Cause cause = Cause::input)
      : std::runtime_error(message), cause_(cause) {}

  Cause cause() const noexcept { return cause_; }

 private:
  Cause cause_;
};

}  // namespace nqueens
