// In place of nqueens::checkpoint. A run's files end with it, so SQLite would only add to the page.

#include "nqueens/checkpoint.hpp"
#include "nqueens/error.hpp"

namespace nqueens {

constexpr const char* kRefusal = "the web page cannot keep a checkpoint";

CountResult count_with_checkpoint(const variants::Problem& /*problem*/, const std::string& /*path*/,
                                  const CountOptions& /*options*/) {
  throw Error(kRefusal);
}

PartResult count_part(const variants::Problem& /*problem*/, const std::string& /*path*/,
                      Part /*part*/, const CountOptions& /*options*/) {
  throw Error(kRefusal);
}

}  // namespace nqueens
