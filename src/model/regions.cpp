#include "nqueens/variants/regions.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <map>

#include "model/borders.hpp"
#include "nqueens/error.hpp"

namespace nqueens::variants {

namespace {

/// Whether it can stand in a sentence, a picture and a file that reads back.
bool is_plain_label(std::string_view label) {
  constexpr std::size_t kLongest = 32;
  if (label.empty() || label.size() > kLongest || label.find_first_of(" ,;\"'[]") != label.npos)
    return false;
  while (!label.empty()) {
    utf8proc_int32_t character = 0;
    const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(label.data()),
                                         std::ssize(label), &character);
    if (length < 0 || utf8proc_category(character) == UTF8PROC_CATEGORY_CC || character == 0xFFFE ||
        character == 0xFFFF)
      return false;
    label.remove_prefix(length);
  }
  return true;
}

}  // namespace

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
      if (known != labels_.end()) continue;
      if (!is_plain_label(label)) {
        throw Error(quote(label) + " cannot label a region; use letters or numbers, in UTF-8");
      }
      labels_.push_back(label);
    }
  }
  if (labels_.size() != rows.size()) {
    throw Error(fmt::format("a puzzle of size {0} needs {0} regions, but this one has {1}",
                            rows.size(), labels_.size()));
  }
}

Regions Regions::lettered(int size, const std::vector<int>& numbers) {
  constexpr std::string_view kLetters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdef";
  if (size < 1 || size > max_size || std::ssize(numbers) != size * size) {
    throw Error(fmt::format("a region puzzle has n x n squares for an n from 1 to {}, not {}",
                            max_size, numbers.size()));
  }
  std::map<int, std::size_t> order;
  std::vector<std::vector<std::string>> rows(size);
  for (int square = 0; square < size * size; ++square) {
    const std::size_t region = order.try_emplace(numbers[square], order.size()).first->second;
    rows[square / size].push_back(region < kLetters.size() ? std::string(1, kLetters[region])
                                                           : std::to_string(region));
  }
  return Regions(rows);
}

bool Regions::are_connected() const {
  const auto is_border = [&](Square one, Square other) {
    return region_of(one) != region_of(other);
  };
  return std::ranges::max(detail::pieces_within(size(), is_border)) + 1 == size();
}

}  // namespace nqueens::variants
