#include "nqueens/permute/derangements.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "nqueens/error.hpp"
#include "support/monitor.hpp"

namespace nqueens {
namespace {

using Rooks = std::vector<Integer>;

/// For each k, the ways to put k of `items` numbered items on as many places: C(items, k)^2 k!.
Rooks rooks_on_square(unsigned long items) {
  Rooks rooks = {1};
  for (unsigned long k = 0; k < items; ++k)
    rooks.emplace_back(rooks.back() * (items - k) * (items - k) / (k + 1));
  return rooks;
}

Rooks product_of(const Rooks& one, const Rooks& other, detail::Monitor& monitor) {
  Rooks product(one.size() + other.size() - 1);
  for (std::size_t i = 0; i < one.size(); ++i) {
    monitor.throw_if_stopped();
    for (std::size_t j = 0; j < other.size(); ++j)
      mpz_addmul(product[i + j].get_mpz_t(), one[i].get_mpz_t(), other[j].get_mpz_t());
  }
  return product;
}

}  // namespace

Derangements::Derangements(const std::vector<int>& codes) : codes_(codes), arranged_(codes.size()) {
  if (codes.size() > kMostDerangedItems)
    throw Error(
        fmt::format("too many items for derangements; the limit is {}", kMostDerangedItems));
  std::ranges::sort(codes_);
  codes_.erase(std::unique(codes_.begin(), codes_.end()), codes_.end());
  copies_.resize(codes_.size());
  for (const int code : codes)
    ++copies_[held_.emplace_back(std::ranges::lower_bound(codes_, code) - codes_.begin())];
  barred_ = copies_;
}

// By inclusion and exclusion over the ways to leave k items on places that held their like, with
// the other n - k anywhere. Those ways multiply over the kinds, as polynomials in k do.
std::optional<Integer> Derangements::count(const Control& control) const {
  std::vector<unsigned long> copies(codes_.size());
  for (const std::size_t kind : held_) ++copies[kind];
  if (!held_.empty() && 2 * std::ranges::max(copies) > held_.size()) return 0;
  const unsigned long singles = std::erase(copies, 1);
  if (held_.size() - singles > kMostDerangedRepeats) {
    throw Error(fmt::format("too many items repeat to count derangements; the limit is {}",
                            kMostDerangedRepeats));
  }
  detail::Monitor monitor(control);
  return detail::unless_stopped([&]() -> Integer {
    Rooks repeated = {1};
    Integer orders_of_likes = 1;
    for (const unsigned long items : copies) {
      repeated = product_of(repeated, rooks_on_square(items), monitor);
      orders_of_likes *= Integer::factorial(items);
    }
    Rooks binomials = {1};
    for (unsigned long k = 0; k < singles; ++k)
      binomials.emplace_back(binomials.back() * (singles - k) / (k + 1));
    Integer sum = 0;  // by Horner's rule, which builds up the factorials
    for (unsigned long k = 0; const Integer& ways : product_of(repeated, binomials, monitor)) {
      sum = sum * to_integer(held_.size() - k + 1) + (k % 2 == 0 ? ways : -ways);
      ++k;
    }
    return sum / orders_of_likes;
  });
}

// The places that are left can be filled just if no kind has more copies than places that it may
// take. So a kind that has just as many must go on this place, unless it is barred from it, and
// there is never a dead end.
bool Derangements::put_next(std::size_t place, std::size_t first_kind) {
  const std::size_t left = held_.size() - place;
  std::size_t chosen = codes_.size();
  for (std::size_t kind = codes_.size(); kind-- > 0;) {
    if (copies_[kind] + barred_[kind] > left) return false;
    if (copies_[kind] == 0 || kind == held_[place]) continue;
    const bool is_forced = copies_[kind] + barred_[kind] == left;
    if (kind >= first_kind || is_forced) chosen = kind;
    if (is_forced) break;
  }
  if (chosen == codes_.size() || chosen < first_kind) return false;
  --copies_[chosen];
  --barred_[held_[place]];
  kinds_.push_back(chosen);
  arranged_[place] = codes_[chosen];
  return true;
}

std::optional<std::span<const int>> Derangements::next() {
  for (bool has_changed = !std::exchange(has_started_, true); !has_changed;) {
    if (kinds_.empty()) return std::nullopt;
    const std::size_t kind = kinds_.back();
    kinds_.pop_back();
    ++copies_[kind];
    ++barred_[held_[kinds_.size()]];
    has_changed = put_next(kinds_.size(), kind + 1);
  }
  while (kinds_.size() < held_.size()) {
    if (!put_next(kinds_.size(), 0)) return std::nullopt;
  }
  return arranged_;
}

}  // namespace nqueens
