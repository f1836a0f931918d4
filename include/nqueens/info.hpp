#pragma once

#include <string>
#include <vector>

namespace nqueens {

struct Info {
  std::string version{};
  std::string
      vector_target{};  ///< the instruction set that the kernels use here, such as "AVX-512"
  int cores = 0;        ///< how many the process may use
  std::vector<std::string> gpus{};  ///< the names of those that Device::cuda would use
};

/// Such as "1.0.0".
std::string version();

/// Describes the library and the machine that it runs on.
Info info();

}  // namespace nqueens
