#include "system.hpp"

namespace nqueens::system {

std::vector<std::string> arguments(int count, char** words) { return {words + 1, words + count}; }

// The page stops a run by ending its worker.
void catch_signals(void (* /*respond*/)()) {}

}  // namespace nqueens::system
