#pragma once

#include <string>

namespace nqueens {

struct Info {
  std::string version{};
  std::string vector_target{};  ///< the instruction set that the kernels use here, such as "AVX2"
  int cores = 0;                ///< how many the process may use
};

/// Describes the library and the machine that it runs on.
Info info();

}  // namespace nqueens
