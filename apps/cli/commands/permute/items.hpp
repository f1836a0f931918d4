#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/command.hpp"
#include "nqueens/control.hpp"

namespace nqueens::cli {

inline const Option kItemsFile{"--items", "FILE",
                               "Take the items from its lines; - is standard input"};

struct GivenItems {
  std::vector<std::string> items;
  bool are_characters = false;
};

/// The characters of one operand, several operands, or the lines of --items. Empty if the control
/// ended the reading. Throws Error for text that is not UTF-8, and for too much of it.
std::optional<GivenItems> read_items(const Arguments& arguments, const Control& control);

}  // namespace nqueens::cli
