#include "nqueens/construct.hpp"

#include <fmt/core.h>

#include "large/construction.hpp"
#include "nqueens/error.hpp"

namespace nqueens {

ConstructResult construct(std::int64_t size, const ColumnVisitor& visit, const Control& control) {
  if (size < 0 || size > max_construct_size) {
    throw Error(
        fmt::format("the construction takes sizes from 0 to {}, not {}", max_construct_size, size));
  }
  detail::Monitor monitor(control);
  if (!detail::empty_board_has_solution(size)) return {.exists = false, .complete = true};
  return {.exists = true, .complete = detail::stream_construction(size, visit, monitor)};
}

}  // namespace nqueens
