#pragma once

#include <string_view>
#include <vector>

#include "nqueens/error.hpp"
#include "nqueens/extent.hpp"

namespace nqueens::detail {

/// Throws Error, naming the work, if the longer side is past the limit.
void check_size(const Extent& problem, std::uint64_t limit, std::string_view work,
                std::vector<Remedy> remedies = {});

/// Throws Error, naming the work and the rule, for a variant.
inline void check_is_classic(const Extent& problem, std::string_view work) {
  if (problem.variant) problem.variant->classic_for(work);
}

/// Throws Error unless the problem has its shape's symmetries, as the option `unique` needs.
void check_has_symmetry(const Extent& problem);

void check_stars(std::int64_t stars);

}  // namespace nqueens::detail
