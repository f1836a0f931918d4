#pragma once

#include <algorithm>
#include <cstddef>
#include <set>
#include <string>
#include <vector>

namespace nqueens::testing {

/// The distinct starts of every permutation, sorted.
template <class Items>
std::vector<Items> slow_arrangements(Items items, std::size_t length) {
  if (length > items.size()) return {};
  std::set<Items> found;
  std::sort(items.begin(), items.end());
  do {
    found.emplace(items.begin(), items.begin() + length);
  } while (std::next_permutation(items.begin(), items.end()));
  return {found.begin(), found.end()};
}

/// An unsorted word for every way in which up to `longest` letters can repeat.
inline std::vector<std::string> words_up_to(int longest) {
  std::vector<std::string> words = {""};
  for (int size = 1; size <= longest; ++size) {
    for (int changes = 0; changes < 1 << (size - 1); ++changes) {
      std::string word = "z";
      for (int i = 0; i + 1 < size; ++i)
        word += static_cast<char>(word.back() - (changes >> i & 1));
      words.push_back(word);
    }
  }
  return words;
}

template <class Range>
auto collect(const Range& range) {
  return std::vector(range.begin(), range.end());
}

}  // namespace nqueens::testing
