#pragma once

#include <optional>
#include <vector>

#include "api/permute_text.hpp"
#include "cli/command.hpp"
#include "cli/permute_input.hpp"

namespace nqueens::cli {

/// What the options of `permute` ask for.
struct PermuteRequest {
  enum class Action { list, count, rank, next, previous };

  Action action = Action::list;
  detail::PermutationText text{};  ///< with the items in the order given
  Integer skip = 0;
  std::optional<Integer> limit{};
  std::optional<ChosenSlice> slice{};
  bool json = false;
};

std::vector<Option> permute_options();

/// Reads the options and the items. Throws Error for bad ones, and for options that conflict.
PermuteRequest read_permute_request(const Arguments& arguments);

}  // namespace nqueens::cli
