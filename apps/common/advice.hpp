#pragma once

#include <string_view>

#include "nqueens/error.hpp"

namespace nqueens::cli {

/// A remedy in terms of commands and options.
std::string_view words_for(Remedy remedy);

}  // namespace nqueens::cli
