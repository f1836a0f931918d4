#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "common/command.hpp"
#include "nqueens/permute/text.hpp"

namespace nqueens::cli {

/// What the options of `permute` ask for, whatever the items.
struct PermuteRequest {
  enum class Action { list, count, rank, next, previous, check };

  Action action = Action::list;
  PermutationOrder order = PermutationOrder::lexicographic;
  std::size_t length = kAllItems;
  std::optional<Part> part{};
  Integer skip = 0;
  std::optional<Integer> limit{};
  std::uint64_t seed = 0;
  std::optional<std::string> separator{};
  bool json = false;
  bool derangements = false;
  bool names_order = false;
};

OptionGroup request_options();

/// Throws Error for bad options, and for those that conflict.
PermuteRequest read_request(const Arguments& arguments);

}  // namespace nqueens::cli
