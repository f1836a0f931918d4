#include <fmt/format.h>

#include <algorithm>
#include <unordered_set>
#include <utility>

#include "nqueens/error.hpp"
#include "nqueens/permute/ranking.hpp"
#include "support/random.hpp"

namespace nqueens {
namespace {

constexpr int kTriesBeforeUnranking = 8;

Integer random_below(const Integer& bound, detail::Random& random) {
  const std::size_t bits = mpz_sizeinbase(bound.get_mpz_t(), 2);
  std::vector<std::uint64_t> words((bits + 63) / 64);
  Integer number;
  do {
    for (std::uint64_t& word : words) word = random.next();
    mpz_import(number.get_mpz_t(), words.size(), 1, sizeof words[0], 0, 0, words.data());
    number >>= words.size() * 64 - bits;
  } while (number >= bound);
  return number;
}

/// Picks places in the sorted codes, and gives up unless each is the first unused copy of its code.
/// Every distinct arrangement then comes from exactly one list of places, so a success is uniform.
/// It is likely where few codes repeat, which is where unranking has the most codes to scan.
bool try_first_copies(const std::vector<int>& sorted, std::size_t length, detail::Random& random,
                      std::vector<int>& drawn) {
  std::unordered_set<std::size_t> used;
  drawn.clear();
  while (drawn.size() < length) {
    const std::size_t place = random.below(sorted.size());
    if (!used.insert(place).second) continue;
    if (place > 0 && sorted[place - 1] == sorted[place] && !used.contains(place - 1)) return false;
    drawn.push_back(sorted[place]);
  }
  return true;
}

}  // namespace

RandomArrangements::RandomArrangements(std::vector<int> codes, std::size_t length,
                                       std::uint64_t seed)
    : ranking_(codes, length), codes_(std::move(codes)), seed_(seed) {
  if (ranking_.length() > codes_.size()) {
    throw Error(fmt::format("{} items have no arrangement of length {}", codes_.size(), length));
  }
  std::sort(codes_.begin(), codes_.end());
  shuffling_is_uniform_ = ranking_.length() + 1 >= codes_.size() ||
                          std::adjacent_find(codes_.begin(), codes_.end()) == codes_.end();
  if (!shuffling_is_uniform_ && length > kLongestRankedWithRepeats) {
    throw Error(
        fmt::format("arrangements of repeated items are drawn up to a length of {}, not {}; "
                    "shorten the length, "
                    "or arrange all the items",
                    kLongestRankedWithRepeats, length));
  }
}

std::optional<std::span<const int>> RandomArrangements::draw(const Control& control) {
  detail::Random random(seed_, draws_++);
  const std::size_t length = ranking_.length();
  if (shuffling_is_uniform_) {
    for (std::size_t place = 0; place < length; ++place) {
      std::swap(codes_[place], codes_[place + random.below(codes_.size() - place)]);
    }
    return std::span<const int>(codes_).first(length);
  }

  for (int attempt = 0; attempt < kTriesBeforeUnranking; ++attempt) {
    if (try_first_copies(codes_, length, random, drawn_)) return drawn_;
  }
  if (!count_) count_ = ranking_.count(control);
  auto arrangement =
      count_ ? ranking_.unrank(random_below(*count_, random), control) : std::nullopt;
  if (!arrangement) return std::nullopt;
  drawn_ = std::move(*arrangement);
  return drawn_;
}

}  // namespace nqueens
