#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "nqueens/integer.hpp"

namespace nqueens::cli {

inline constexpr Option kItemsFile{"--items", "FILE",
                                   "Take the items from its lines; - is standard input"};

struct GivenItems {
  std::vector<std::string> items;
  bool from_one_word = false;
};

/// The characters of one operand, several operands, or the lines of --items. Throws Error for text
/// that is not UTF-8, and for too much of it.
GivenItems read_items(const Arguments& arguments);

/// An option's value as a whole number of any size, such as 12 or 1e30. Throws Error if it is not.
std::optional<Integer> big_whole_number(const Arguments& arguments, const Option& option);

struct ChosenSlice {
  std::uint64_t part;  ///< from 0
  std::uint64_t parts;
};

/// An option's value as I/K. Throws Error unless 1 <= I <= K.
std::optional<ChosenSlice> chosen_slice(const Arguments& arguments, const Option& option);

}  // namespace nqueens::cli
