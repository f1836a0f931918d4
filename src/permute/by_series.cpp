// Let a[j] count the arrangements of j items. Its exponential generating function is the product
// of E(m) = 1 + x + ... + x^m / m! over the symbols, where m is a symbol's copies. Taking one copy
// away multiplies that by E(m - 1) / E(m), and the result counts what can follow that symbol.
// It depends on m alone, so symbols with equally many copies share the work.

#include <algorithm>
#include <bit>
#include <map>
#include <set>

#include "nqueens/permute/ranking.hpp"
#include "permute/multiset.hpp"

namespace nqueens::detail::permute::by_series {
namespace {

/// Turns a[0], a[1], ... a[length - 1], given in turn, into the counts with one copy taken away.
/// With b the series divided by E(m), those are a[j] - C(j, m) b[j - m].
class WithoutOneCopy {
 public:
  WithoutOneCopy(std::size_t copies, std::size_t length) : copies_(copies), length_(length) {}

  Integer next(const Integer& count) {
    if (copies_ >= length_) return count;
    const unsigned long j = given_++;
    if (j <= copies_) terms_.emplace_back();
    // Lower terms would reach C(j, m) b[j - m] only after the last j.
    const std::size_t lowest = j + copies_ < length_ ? 0 : j + copies_ + 1 - length_;
    for (std::size_t t = terms_.size() - 1; t >= std::max<std::size_t>(lowest, 1); --t) {
      terms_[t] = terms_[t - 1] * j;
      mpz_divexact_ui(terms_[t].get_mpz_t(), terms_[t].get_mpz_t(), t);
    }
    if (lowest == 0) {
      terms_[0] = count;
      for (std::size_t t = 1; t < terms_.size(); ++t) terms_[0] -= terms_[t];
    }
    return j < copies_ ? count : count - terms_[copies_];
  }

 private:
  std::size_t copies_;
  std::size_t length_;
  std::size_t given_ = 0;
  std::vector<Integer> terms_;  // terms_[t] = C(j, t) b[j - t]
};

/// Calls use(a[j]) for each j below `length`, and returns a[length].
template <class Use>
Integer count_each_length(std::span<const int> copies, std::size_t length, Monitor& monitor,
                          Use use) {
  std::map<std::size_t, long> symbols_with;
  for (const std::size_t each : copies) ++symbols_with[std::min(each, length)];
  std::vector<std::pair<long, WithoutOneCopy>> groups;
  groups.reserve(symbols_with.size());
  for (const auto& [each, symbols] : symbols_with) {
    groups.emplace_back(symbols, WithoutOneCopy(each, length));
  }

  Integer count = 1;
  for (std::size_t j = 0; j < length; ++j) {
    use(count);
    Integer longer = 0;
    for (auto& [symbols, after_one] : groups) {
      monitor.throw_if_stopped();
      longer += symbols * after_one.next(count);
    }
    count = std::move(longer);
  }
  return count;
}

/// The choices for each place of an arrangement, from the left.
class Choices {
 public:
  Choices(std::span<const int> copies, std::size_t length, Monitor& monitor)
      : copies_(copies.begin(), copies.end()), monitor_(monitor) {
    count_each_length(copies, length, monitor, [&](const Integer& a) { counts_.push_back(a); });
  }

  /// The ways to finish the arrangement if this symbol comes next.
  const Integer& ways_after(int symbol) {
    const std::size_t copies = std::min<std::size_t>(copies_[symbol], counts_.size());
    const auto [ways, is_new] = ways_by_copies_.try_emplace(copies);
    if (is_new && copies > 0) ways->second = counts_without(copies).back();
    return ways->second;
  }

  void place(int symbol) {
    counts_.pop_back();
    counts_ = counts_without(copies_[symbol]--);
    ways_by_copies_.clear();
  }

 private:
  std::vector<Integer> counts_without(std::size_t copies) {
    WithoutOneCopy series(copies, counts_.size());
    std::vector<Integer> counts;
    counts.reserve(counts_.size());
    monitor_.throw_if_stopped();
    for (const Integer& count : counts_) counts.push_back(series.next(count));
    return counts;
  }

  std::vector<int> copies_;
  Monitor& monitor_;
  std::vector<Integer> counts_;  // a[j], for each j below the number of places left
  std::map<std::size_t, Integer> ways_by_copies_;
};

}  // namespace

// Each different number of copies keeps up to that many terms, and a rank keeps two series.
std::uint64_t bytes_needed(std::span<const int> copies, std::size_t length) {
  std::uint64_t numbers = length <= kLongestRankedWithRepeats ? 3 * length : 0;
  for (const std::size_t each : std::set<int>(copies.begin(), copies.end())) {
    if (each < length) numbers += std::min(each + 1, length - each);
  }
  return numbers * length * (1 + std::bit_width(copies.size())) / 8;
}

Integer count(std::span<const int> copies, std::size_t length, Monitor& monitor) {
  return count_each_length(copies, length, monitor, [](const Integer&) {});
}

Integer rank(std::span<const int> copies, std::span<const int> arrangement, Monitor& monitor) {
  Choices choices(copies, arrangement.size(), monitor);
  Integer earlier = 0;
  for (const int symbol : arrangement) {
    for (int smaller = 0; smaller < symbol; ++smaller) earlier += choices.ways_after(smaller);
    choices.place(symbol);
  }
  return earlier;
}

std::vector<int> unrank(std::span<const int> copies, std::size_t length, const Integer& rank,
                        Monitor& monitor) {
  Choices choices(copies, length, monitor);
  std::vector<int> arrangement(length);
  Integer earlier = rank;
  for (int& symbol : arrangement) {
    while (earlier >= choices.ways_after(symbol)) earlier -= choices.ways_after(symbol++);
    choices.place(symbol);
  }
  return arrangement;
}

}  // namespace nqueens::detail::permute::by_series
