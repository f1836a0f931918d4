#include "nqueens/variants/regions.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "nqueens/error.hpp"

namespace nqueens::variants {

Regions::Regions(const std::vector<std::vector<std::string>>& rows) {
  if (rows.empty() || rows.size() > max_size) {
    throw Error(fmt::format("a region puzzle has 1 to {} rows, not {}", max_size, rows.size()));
  }
  for (const std::vector<std::string>& row : rows) {
    if (row.size() != rows.size()) {
      throw Error(fmt::format("a region puzzle of {0} rows needs {0} labels in each, not {1}",
                              rows.size(), row.size()));
    }
    for (const std::string& label : row) {
      const auto known = std::find(labels_.begin(), labels_.end(), label);
      regions_.push_back(static_cast<int>(known - labels_.begin()));
      if (known == labels_.end()) labels_.push_back(label);
    }
  }
  if (labels_.size() != rows.size()) {
    throw Error(fmt::format("a puzzle of size {0} needs {0} regions, but this one has {1}",
                            rows.size(), labels_.size()));
  }
}

}  // namespace nqueens::variants
