#include "model/limits.hpp"

#include <fmt/format.h>

#include <utility>

namespace nqueens::detail {

void check_size(const Extent& problem, std::uint64_t limit, std::string_view work,
                std::vector<Remedy> remedies) {
  if (problem.size <= limit) return;
  throw Error(
      fmt::format("size {} is past the limit of {} for {}",
                  problem.variant ? name(problem.variant->shape()) : std::to_string(problem.size),
                  limit, work),
      std::move(remedies));
}

void check_has_symmetry(const Extent& problem) {
  if (problem.is_empty()) return;
  const bool has_regions = problem.variant && problem.variant->rules().regions;
  throw Error(fmt::format("unique applies to empty boards only: {} break the symmetry",
                          has_regions ? "regions" : "given queens and blocked squares"));
}

void check_stars(std::int64_t stars) {
  constexpr int kMost = variants::Rules::max_stars;
  if (stars < 1 || stars > kMost)
    throw Error(fmt::format("a line holds 1 to {} stars, not {}", kMost, stars));
}

}  // namespace nqueens::detail
