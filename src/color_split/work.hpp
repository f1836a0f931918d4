#pragma once

#include <memory>

#include "color_split/scheme.hpp"
#include "units/work.hpp"

namespace nqueens::detail::color_split {

std::unique_ptr<units::Work> make_work(Scheme scheme);

}  // namespace nqueens::detail::color_split
